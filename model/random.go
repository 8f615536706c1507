package model

import "math/bits"

// random is a source of random numbers. It is spelled out here because the maze that a seed gives
// must never change, whatever the platform or the Go release.
type random uint64

func newRandom(seed int64, number int) random { return random(random(random(seed).at(0)).at(number)) }

// at returns a number that depends on r and n alone: the nth of SplitMix64.
func (r random) at(n int) uint64 {
	z := uint64(r) + uint64(n+1)*0x9e3779b97f4a7c15
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// below moves on, and returns a number from 0 to n-1. It is Knuth's 64-bit congruential generator,
// which is cheaper than at. Its low bits are weak, so the result comes from the high ones.
func (r *random) below(n int) int {
	*r = *r*6364136223846793005 + 1442695040888963407
	high, _ := bits.Mul64(uint64(*r), uint64(n))
	return int(high)
}

// side returns one member of a set that is not empty.
func (r *random) side(among Walls) Walls { return sideChoices[among&AllWalls][r.below(12)] }

// sideChoices repeats the members of each set over 12 places, which 1, 2, 3 and 4 all divide.
var sideChoices = func() (table [16][12]Walls) {
	for set := Walls(1); set <= AllWalls; set++ {
		for place := 0; place < 12; {
			for side := range set.Sides() {
				table[set][place] = side
				place++
			}
		}
	}
	return table
}()
