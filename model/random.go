package model

import "math/bits"

// random is a source of random numbers. It is spelled out here because the maze that a seed gives
// must never change, whatever the platform or the Go release.
type random uint64

// newRandom returns the source for one maze of a batch.
func newRandom(seed int64, number int) random {
	batch := random(random(seed).at(0))
	return random(batch.at(number))
}

// at returns a number that depends on r and n alone: the nth of SplitMix64.
func (r random) at(n int) uint64 {
	z := uint64(r) + uint64(n+1)*0x9e3779b97f4a7c15
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// next returns the state that follows r in Knuth's 64-bit congruential generator, which is cheaper than at.
func (r random) next() random { return r*6364136223846793005 + 1442695040888963407 }

// scale turns a state into a number from 0 to n-1. The low bits of a state are weak, so the number
// comes from the high ones.
func (r random) scale(n int) int {
	high, _ := bits.Mul64(uint64(r), uint64(n))
	return int(high)
}

// below moves on, and returns a number from 0 to n-1.
func (r *random) below(n int) int {
	*r = r.next()
	return r.scale(n)
}

// heads tosses a coin.
func (r *random) heads() bool { return r.below(2) == 0 }

// stream returns a source that owes nothing to how much of r is used, for work that follows a generator.
func (r random) stream(n int) random { return random(r.at(-1 - n)) }

// shuffle puts a list in a random order, as Fisher and Yates do.
func shuffle[T any](r *random, list []T) {
	for last := len(list) - 1; last > 0; last-- {
		pick := r.below(last + 1)
		list[pick], list[last] = list[last], list[pick]
	}
}

// dieFaces is the size of the die that chooses among a cell's neighbours: 1, 2, 3, 4 and 6 all divide it.
const dieFaces = 12

// wallRanks returns the places in a random order of the right and the upper wall of a cell. They are
// a hash of seed and cell, not places in a shuffle, so any part of a maze can be ranked without the rest.
func (r random) wallRanks(cell int) (right, up uint16) {
	hash := r.at(cell)
	return uint16(hash), uint16(hash >> 16)
}
