package java

import (
	"bytes"
	"encoding/binary"
	"path"
	"regexp"
	"slices"
	"strings"
)

// A class file begins with a numbered table of constants, which names every method that its code calls. So a call
// is sent to the harness by changing a constant. Chapter 4 of the Java Virtual Machine Specification has the format.

// staticCalls have a method of the same type in the harness, with the name given here.
var staticCalls = map[string]string{
	"java/lang/System.currentTimeMillis()J":                  "currentTimeMillis",
	"java/lang/System.nanoTime()J":                           "nanoTime",
	"java/lang/Thread.sleep(J)V":                             "sleep",
	"java/lang/Math.random()D":                               "random",
	"java/lang/StrictMath.random()D":                         "random",
	"java/util/Collections.shuffle(Ljava/util/List;)V":       "shuffle",
	"java/util/Calendar.getInstance()Ljava/util/Calendar;":   "getInstance",
	"java/time/Instant.now()Ljava/time/Instant;":             "nowInstant",
	"java/time/LocalTime.now()Ljava/time/LocalTime;":         "nowLocalTime",
	"java/time/LocalDateTime.now()Ljava/time/LocalDateTime;": "nowLocalDateTime",

	"java/util/concurrent/ThreadLocalRandom.current()Ljava/util/concurrent/ThreadLocalRandom;": "current",
}

// seededTypes are made by the harness, where the program gives their constructor no argument.
var seededTypes = []string{"java/util/Random", "java/util/SplittableRandom", "java/security/SecureRandom", "java/util/Date"}

// otherChance matches the calls for a clock or for chance that the harness has nothing for.
var otherChance = regexp.MustCompile(`^java/time/(\w+\.now\(|Clock\.|InstantSource\.)|^java/util/(GregorianCalendar\.<init>\(\)|UUID\.randomUUID|random/\w+\.(of|getDefault|create))|SecureRandom\.getInstance`)

// The kinds of constant that we read or write.
const (
	textTag, classTag, methodTag, interfaceMethodTag, nameAndTypeTag = 1, 7, 10, 11, 12
	longTag, doubleTag                                               = 5, 6
)

// constantSizes are in bytes, after the tag. A text has its own length after these.
var constantSizes = map[byte]int{1: 2, 3: 4, 4: 4, 5: 8, 6: 8, 7: 2, 8: 2, 9: 4, 10: 4, 11: 4, 12: 4, 15: 3, 16: 2, 17: 4, 18: 4, 19: 2, 20: 2}

const countPlace = 8 // of the number of constants, which follow it

// A classFile is one that javac has just written.
type classFile struct {
	constants [][]byte // each with its tag; none has the number 0
	rest      []byte
}

func parseClass(class []byte) (c classFile, isKnown bool) {
	count := number(class, countPlace)
	c = classFile{constants: [][]byte{nil}, rest: class[countPlace+2:]}
	for len(c.constants) < count {
		tag := c.rest[0]
		size := 1 + constantSizes[tag]
		switch {
		case size == 1:
			return c, false
		case tag == textTag:
			size += number(c.rest, 1)
		}
		c.constants, c.rest = append(c.constants, c.rest[:size]), c.rest[size:]
		if tag == longTag || tag == doubleTag {
			c.constants = append(c.constants, nil) // these take two numbers
		}
	}
	return c, true
}

func number(data []byte, place int) int { return int(binary.BigEndian.Uint16(data[place:])) }

func withNumbers(first byte, numbers ...int) []byte {
	data := []byte{first}
	for _, n := range numbers {
		data = binary.BigEndian.AppendUint16(data, uint16(n))
	}
	return data
}

// textAt returns the text that a constant refers to, at a place in it.
func (c *classFile) textAt(constant, place int) string {
	return string(c.constants[number(c.constants[constant], place)][3:])
}

func (c *classFile) add(constant []byte) int {
	c.constants = append(c.constants, constant)
	return len(c.constants) - 1
}

func (c *classFile) addText(text string) int {
	return c.add(append(withNumbers(textTag, len(text)), text...))
}

// harnessMethod returns a constant for one of the harness's methods.
func (c *classFile) harnessMethod(name, signature string) []byte {
	class := c.add(withNumbers(classTag, c.addText(harnessClass)))
	return withNumbers(methodTag, class, c.add(withNumbers(nameAndTypeTag, c.addText(name), c.addText(signature))))
}

// redirect sends a class's calls for the time and for chance to the harness, and reports whether that was all of them.
func redirect(class []byte) (changed []byte, isAll bool) {
	const opNew, opDup, opInvokeSpecial, opInvokeStatic, opNothing = 0xbb, 0x59, 0xb7, 0xb8, 0x00
	c, isKnown := parseClass(class)
	if !isKnown {
		return nil, false
	}
	for i, constant := range slices.Clone(c.constants) {
		if constant == nil || constant[0] != methodTag && constant[0] != interfaceMethodTag {
			continue
		}
		owner, method := number(constant, 1), number(constant, 3)
		ownerName, signature := c.textAt(owner, 1), c.textAt(method, 3)
		call := ownerName + "." + c.textAt(method, 1) + signature
		switch {
		case staticCalls[call] != "":
			ours := c.harnessMethod(staticCalls[call], signature)
			c.constants[i] = ours
		case strings.HasSuffix(call, ".<init>()V") && slices.Contains(seededTypes, ownerName):
			// "new Random()" is always these three instructions. Ours fill the same seven bytes, so nothing moves.
			construction := slices.Concat(withNumbers(opNew, owner), []byte{opDup}, withNumbers(opInvokeSpecial, i))
			if !bytes.Contains(c.rest, construction) {
				return nil, false // a subclass calls it
			}
			ours := c.add(c.harnessMethod("new"+path.Base(ownerName), "()L"+ownerName+";"))
			c.rest = bytes.ReplaceAll(c.rest, construction, append(withNumbers(opInvokeStatic, ours), opNothing, opNothing, opNothing, opNothing))
		case otherChance.MatchString(call):
			return nil, false
		}
	}
	count := binary.BigEndian.AppendUint16(nil, uint16(len(c.constants)))
	return slices.Concat(class[:countPlace], count, slices.Concat(c.constants...), c.rest), len(c.constants) < 1<<16
}
