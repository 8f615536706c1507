package art

import "math"

var (
	grey   = rgb(0xc9ccd6)
	pink   = rgb(0xffb3c1)
	yellow = rgb(0xffd43b)
	cream  = rgb(0xffec99)
	orange = rgb(0xff9f2e)
	red    = rgb(0xf0524f)
	sky    = rgb(0xa5dcff)
	violet = rgb(0xa78bfa)
	green  = rgb(0x69c96b)
)

func mouse(s sketch) {
	s.line(24, 80, 4, 80, 4, 58, 15, 52, 11, 40)
	s.oval(grey, 41, 69, 24, 21)
	s.oval(pink, 34, 91, 9, 4.5)
	s.oval(pink, 57, 90, 9, 4.5)
	s.oval(grey, 70, 22, 13, 13)
	s.spot(pink, 70, 22, 7.5)
	s.blob(grey, 42, 30, 72, 27, 93, 52, 93, 52, 76, 68, 42, 66)
	s.oval(grey, 40, 26, 17, 17)
	s.spot(pink, 40, 26, 10.5)
	s.oval(pink, 92, 52, 4, 4)
	s.eye(70, 45)
	s.line(66, 55, 71, 61, 78, 58)
}

func cheese(s sketch) {
	s.polygon(cream, 6, 48, 66, 16, 84, 24, 94, 42)
	s.polygon(yellow, 6, 48, 94, 42, 94, 80, 6, 86)
	s.oval(orange, 26, 67, 8, 8)
	s.oval(orange, 53, 59, 5, 5)
	s.oval(orange, 76, 65, 9, 8)
	s.oval(orange, 51, 74, 3.5, 3)
	s.oval(orange, 64, 32, 9, 4)
}

func rocket(s sketch) {
	s = s.tilted(42)
	s.blob(orange, 38, 78, 62, 78, 60, 96, 50, 109, 50, 109, 40, 96)
	s.band(yellow, 6, 50, 82, 50, 93)
	s.polygon(red, 36, 48, 20, 66, 20, 85, 38, 73)
	s.polygon(red, 64, 48, 80, 66, 80, 85, 62, 73)
	s.blob(white, 50, -8, 50, -8, 74, 18, 71, 56, 63, 79, 63, 79, 37, 79, 37, 79, 29, 56, 26, 18)
	s.blob(red, 50, -8, 50, -8, 61, 3, 66, 15, 66, 15, 34, 15, 34, 15, 39, 3)
	s.oval(sky, 50, 36, 10, 10)
	s.spot(white, 47, 33, 2.6)
	s.ribbon(red, 2, 50, 62, 50, 78)
}

func planet(s sketch) {
	ring := s.tilted(-20)
	ring.ribbon(yellow, 4, 8, 52, 8, 37, 92, 37, 92, 52)
	s.oval(violet, 50, 50, 30, 30)
	s.eye(41, 40)
	s.eye(58, 37)
	s.line(44, 48, 51, 55, 58, 46)
	ring.ribbon(yellow, 4, 8, 52, 8, 68, 92, 68, 92, 52)
	ring.band(yellow, 4, 9, 47, 8, 52, 9, 57)
	ring.band(yellow, 4, 91, 47, 92, 52, 91, 57)
	for _, at := range [][2]float64{{14, 14}, {86, 86}} {
		x, y := at[0], at[1]
		s.polygon(yellow, x, y-10, x+3, y-3, x+10, y, x+3, y+3, x, y+10, x-3, y+3, x-10, y, x-3, y-3)
	}
}

func bee(s sketch) {
	s.blob(sky, 46, 48, 46, 48, 12, 36, 16, 8, 46, 14)
	s.blob(sky, 47, 48, 47, 48, 34, 12, 56, 2, 68, 24)
	s.polygon(ink, 14, 61, 4, 68, 15, 72)
	s.oval(yellow, 52, 65, 39, 26)
	s.band(ink, 7, 31, 46, 24, 65, 31, 84)
	s.band(ink, 7, 49, 42.5, 42, 65, 49, 87.5)
	s.line(74, 43, 74, 31, 80, 26)
	s.line(82, 48, 86, 37, 93, 36)
	s.spot(ink, 80, 26, 3.6)
	s.spot(ink, 93, 36, 3.6)
	s.eye(76, 59)
	s.spot(pink, 64, 69, 4.5)
	s.line(72, 71, 78, 77, 84, 70)
}

func flower(s sketch) {
	const petals = 7
	s.ribbon(green, 3, 50, 60, 47, 80, 50, 94)
	s.blob(green, 49, 90, 49, 90, 54, 72, 80, 72, 80, 72, 72, 93)
	s.blob(green, 48, 91, 48, 91, 42, 74, 19, 76, 19, 76, 26, 95)
	for i := range petals {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / petals)
		s.oval(pink, 50+22*sin, 37-22*cos, 11.5, 11.5)
	}
	s.oval(yellow, 50, 37, 16, 16)
	s.spot(ink, 44, 34, 2.4)
	s.spot(ink, 56, 34, 2.4)
	s.line(44, 41, 50, 48, 56, 41)
}
