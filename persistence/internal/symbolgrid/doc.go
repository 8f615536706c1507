// Package symbolgrid reads grids of wall and floor symbols, in any alphabet, and writes tile maps.
package symbolgrid
