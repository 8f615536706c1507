package model

import "math/bits"

// random is the SplitMix64 generator. It is spelled out here because the maze that a seed gives
// must never change, whatever the platform or the Go release.
type random uint64

const golden = 0x9e3779b97f4a7c15

func newRandom(seed int64, number int) random { return random(random(random(seed).at(0)).at(number)) }

// at returns the nth number to come, without moving on.
func (r random) at(n int) uint64 {
	z := uint64(r) + uint64(n+1)*golden
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// below returns the next number from 0 to n-1.
func (r *random) below(n int) int {
	high, _ := bits.Mul64(r.at(0), uint64(n))
	*r += golden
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
