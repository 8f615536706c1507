package pdf

import (
	"math"
	"strconv"
)

// appendNumber is fmt.Appendf(text, "%.2f ", value), only quicker. A book has up to a hundred million numbers.
func appendNumber(text []byte, value float64) []byte {
	if value < 0 {
		text = append(text, '-')
	}
	hundredths := int64(math.Abs(value)*100 + 0.5)
	text = strconv.AppendInt(text, hundredths/100, 10)
	return append(text, '.', '0'+byte(hundredths/10%10), '0'+byte(hundredths%10), ' ')
}
