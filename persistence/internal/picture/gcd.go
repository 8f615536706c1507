package picture

// GCD returns the greatest common divisor. That of the distances between posts is the size of a cell.
func GCD(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}
