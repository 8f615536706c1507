package model

import (
	"slices"

	"maze/model/unionfind"
)

// kruskal is ECS 60's generator. It has two forms that give the same maze: the plain one, which
// can be watched, and one that works on cache-sized tiles.
func kruskal(c *carver) {
	if c.observe != nil {
		kruskalPlain(c)
		return
	}
	kruskalTiled(c, tileSide)
}

// kruskalPlain starts with each cell in a set of its own and takes the walls in random order.
// A wall between two sets falls and unites them; a wall within one set stays.
func kruskalPlain(c *carver) {
	var walls []rankedWall
	for at := range c.maze.cells {
		for side := range (c.inner(at) & (Right | Up)).Sides() {
			walls = append(walls, c.rankWall(at, side))
		}
	}
	slices.Sort(walls)

	sets, joined := unionfind.New(len(c.maze.cells)), 1
	for _, wall := range walls {
		if joined == len(c.maze.cells) || c.cancelled(joined) {
			return
		}
		at, next := wall.cell(), wall.cell()+c.offset[wall.side()]
		a, b := sets.Find(at), sets.Find(next)
		if a == b {
			c.step(Keep, at, next)
			continue
		}
		sets.Union(a, b)
		c.carve(at, wall.side())
		c.step(Join, at, next)
		joined++
	}
}

// rankedWall is the wall on the right or upper side of a cell, packed so that walls sort by rank,
// then by cell, then by side. The rank is a hash of seed and cell, not a place in a shuffle, so any
// part of the maze can be ranked without the rest.
type rankedWall uint64

func (c *carver) ranks(at int) (right, up uint16) {
	hash := c.random.at(at)
	return uint16(hash), uint16(hash >> 16)
}

func (c *carver) rankWall(at int, side Walls) rankedWall {
	rank, up := c.ranks(at)
	if side == Up {
		rank = up
	}
	return packWall(rank, at, side)
}

func packWall(rank uint16, at int, side Walls) rankedWall {
	return rankedWall(rank)<<32 | rankedWall(at)<<1 | rankedWall(side/Up)
}

func (w rankedWall) cell() int   { return int(uint32(w) >> 1) }
func (w rankedWall) side() Walls { return Right << (w & 1) }
