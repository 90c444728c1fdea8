package format_test

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// The fixtures are one made-up game, encoded in every format by code that shares
// nothing with the package. Its board is not square, so a swap of axes shows:
//
//	0 0 1 * 1
//	1 1 1 1 1
//	* 1 0 1 1
//	1 1 0 1 *
const (
	width, height = 5, 4
	gameID        = "5x4:0,0,u10201"
	player        = "Ada"
)

var (
	mines    = [][2]int{{3, 0}, {0, 2}, {4, 3}} // column and row, from 0
	mineBits = []byte{0x10, 0x20, 0x10}
)

// The mouse codes that EVF and RMV share.
const (
	mv = iota + 1
	lc
	lr
	rc
	rr
	mc
	mr
)

type step struct{ ms, code, x, y int }

// script opens a corner, flags and chords in one gesture, chords with the middle
// button, and wins with a left click.
var script = []step{
	{0, lc, 8, 8}, {0, lr, 8, 8},
	{400, mv, 56, 8}, {500, rc, 56, 8}, {700, mv, 40, 20}, {800, lc, 40, 20}, {900, lr, 40, 20}, {1000, rr, 40, 20},
	{1200, mv, 47, 20}, {1300, mv, 44, 20}, {1400, mv, 56, 20}, {1500, mc, 56, 20}, {1600, mr, 56, 20},
	{1900, mv, 8, 56}, {2000, lc, 8, 56}, {2300, lr, 8, 56},
}

type fixture struct {
	name string // whose extension is its format
	data []byte
}

func replayFixtures() []fixture {
	return []fixture{
		{"game.avf", avf(width, script)},
		{"v0.evf", oldEVF(0, script)}, {"v1.evf", oldEVF(1, script)}, {"v2.evf", oldEVF(2, script)},
		{"v3.evf", oldEVF(3, script)}, {"v4.evf", evf4()},
		{"v1.rmv", rmv(1, player, nil)}, {"v2.rmv", rmv(2, player, nil)},
		{"0.97.mvf", mvf('5')}, {"2007.mvf", mvf('7')},
		{"0.96.mvf", oldMVF(paddedName, strings.Repeat("\xaa", 22))},
		{"0.76.mvf", oldMVF(paddedName, "0123456789")},
		{"game.rawvf", []byte(rawvf())},
	}
}

func allFixtures() []fixture {
	return append(replayFixtures(),
		fixture{"0.75.mvf", oldMVF("", "0123456789")}, fixture{"board.mbf", mbf()},
		fixture{"id.tatham", []byte(gameID + "\n")}, fixture{"seen.mine", []byte(tidyMine)})
}

// pack joins texts, bytes, and ints that each stand for one byte.
func pack(parts ...any) (data []byte) {
	for _, part := range parts {
		switch part := part.(type) {
		case int:
			data = append(data, byte(part))
		case string:
			data = append(data, part...)
		default:
			data = append(data, part.([]byte)...)
		}
	}
	return data
}

func u16(n int) []byte { return pack(n>>8, n) }
func u24(n int) []byte { return pack(n>>16, u16(n)) }
func u32(n int) []byte { return pack(n>>24, u24(n)) }

func mineList(from int) []byte {
	data := pack(width, height, u16(len(mines)))
	for _, mine := range mines {
		data = pack(data, mine[0]+from, mine[1]+from)
	}
	return data
}

func mbf() []byte { return mineList(0) }

func avf(width int, steps []step) []byte {
	data := pack(52, "\x81\x82\x83\x84", 6, width-1, height-1, u16(len(mines)))
	for _, mine := range mines {
		data = pack(data, mine[1]+1, mine[0]+1)
	}
	info := fmt.Sprintf("[3|W%dH4M3|6.5.2021.12:39:02:3390|6.12:39:04:6690|B6T9,99]", width)
	data = pack(data, "\x90[7|[2\x91", 127, len(info), info, "\x09\x09\x09\x09\x09")
	codes := [...]int{mv: 1, lc: 3, lr: 5, rc: 9, rr: 17, mc: 33, mr: 65}
	for _, s := range steps {
		seconds := s.ms/1000 + 1
		data = pack(data, codes[s.code], s.x>>8, seconds, s.x, s.ms%1000/10, s.y>>8, seconds>>8, s.y)
	}
	return pack(data, make([]byte, 8), "cs=0123456\r89abcdef\rRealTime: 8.99\rSkin: 3.1\r", player, "\rMinesweeper Arbiter")
}

// started is 2021-05-06 12:39:02 UTC, in seconds.
const started = 1620304742

const evfModeAt = 8 // from version 3

func evfHeader(version, summary int) []byte {
	data := pack(version, summary)
	if version >= 3 {
		data = pack(data, 0x80) // question marks, which are to be ignored
	}
	return pack(data, height, width, u16(len(mines)), 16, u16(0), u16(6))
}

func oldEVF(version int, steps []step) []byte {
	data := pack(evfHeader(version, 0xe0), u24(2300), "maker\x00", player, "\x00cup\x00\x00",
		fmt.Sprint(started, "000000\x00", started+2, "300000\x00"), "中国\x00")
	if version >= 2 {
		data = pack(data, "device\x00")
	}
	data = pack(data, mineBits)
	for _, s := range steps {
		data = pack(data, s.code, u24(s.ms), u16(s.x), u16(s.y))
	}
	if version%2 == 0 {
		return pack(data, 255)
	}
	return pack(data, 0, bytes.Repeat([]byte{0xcc}, 32))
}

// evf4 has every optional part, and records that are not about the mouse.
func evf4() []byte {
	stamp := pack("\x00\x05\xc1\xa8\x98\x93\x25\x80") // started, in microseconds
	data := pack(evfHeader(4, 0xe8), u32(2300), "XX", stamp, stamp, "maker\x00converter\x00gbk\x00",
		player, "\x00cup\x00\x00", u16(3), "dev", mineBits, u16(2), "speed\x00mood\x00")
	var last step
	for _, s := range script {
		gap := s.ms - last.ms
		if gap >= 100 {
			data = pack(data, 255, u16(gap-10), 118, 1, "\x02\x03", 200, 2, u16(10000), make([]byte, 8),
				201, 3, u16(10001), "calm\x00", 99, 1)
			gap = 3
		}
		data, last = pack(data, s.code, gap, u16(s.x-last.x), u16(s.y-last.y)), s
	}
	return pack(data, 82, 0, 0, u16(4), "sum.")
}

// rmv of version 1 does not say that its text is UTF-8.
func rmv(version int, name string, flags []byte) []byte {
	program, names := "Vienna", pack(u16(2), len(name), name, 4, "nick")
	board, events, checksum := pack(u32(started), mineList(0)), rmvEvents(version), make([]byte, 18)
	sizes := pack(u16(len(program)), u16(len(names)), u16(len(board)), u16(len(flags)))
	body, tail := pack(program, names, board, flags, 0, 0, 0, 3), pack(u32(len(events)), u16(len(checksum)))
	if version == 1 {
		const result = "\nLEVEL:Custom#\n"
		return pack("*rmv", u16(1), u32(0), u16(len(result)), sizes, u16(4), tail, result, body, events, checksum)
	}
	extensions := pack(u16(1), 1, "k", 1, "v")
	return pack("*rmv", u16(2), 1, 5, u32(0), sizes, u16(8), u16(len(extensions)), tail,
		body, 6, 0, 16, 0xff, extensions, events, checksum)
}

func rmvEvents(version int) (data []byte) {
	left, top := 0, 0
	if version == 1 {
		left, top, data = 12, 56, pack(0, u32(started))
	}
	for i, s := range script[1:] { // the first press is not recorded
		last := script[i]
		if dx := s.x - last.x; version == 2 && s.code == mv && s.y == last.y && -8 <= dx && dx < 8 {
			data = pack(data, 28, s.ms-last.ms, dx<<4)
		} else {
			data = pack(data, s.code, u24(s.ms), 0, u16(s.x+left), u16(s.y+top), 18, 0, 0)
		}
	}
	return pack(data, 16, u24(2300), make([]byte, 5))
}

// sampled calls each with the buttons that are down after every step, given the
// bits of the left, right and middle ones.
func sampled(bits [3]int, each func(s step, held int)) {
	held := 0
	for _, s := range script {
		if s.code != mv {
			held ^= bits[(s.code-lc)/2]
		}
		each(s, held)
	}
}

func mvf(year int) []byte {
	const key, digits = 4321, "591082117732703033455825336852242288351097346520" // those of the key
	dataAt, figures, size := 71, 3, 6
	if year == '5' {
		dataAt, figures, size = 74, 13, 5
	}
	places := make([]int, 8*size)
	for i := range places {
		places[i] = i
	}
	slices.SortStableFunc(places, func(a, b int) int { return cmp.Compare(digits[a], digits[b]) })

	data := pack("\x11Minesweeper Clone\x092004-200", year)
	data = pack(data, make([]byte, dataAt-len(data)), 5, 6, u16(2021), 12, 39, 2, 4, 1, make([]byte, figures),
		0, mineList(1), len(player), player, u16(key), u24(len(script)))
	sampled([3]int{4, 1, 2}, func(s step, held int) {
		plain := int64(held|(s.y+32)<<3|(s.x+32)<<14) | int64(s.ms)<<25
		if year == '5' {
			plain = int64(held|s.y<<3|s.x<<12|s.ms%1000/10<<21) | int64(s.ms/1000)<<28
		}
		shuffled := make([]byte, size)
		for bit, place := range places {
			shuffled[place/8] |= byte(plain>>bit&1) << (place % 8)
		}
		data = pack(data, shuffled)
	})
	return data
}

var paddedName = fmt.Sprintf("%-100s", player)

// oldMVF lacks the last release, as real ones can.
func oldMVF(name, checksum string) []byte {
	data := pack(mineList(0), 0, 0)
	sampled([3]int{1, 4, 2}, func(s step, held int) {
		if s == script[len(script)-1] {
			held = 1
		}
		data = pack(data, s.ms/1000, s.ms%1000/10, held, u16(s.x), u16(s.y), 0)
	})
	return pack(data, u16(2), 30, name, checksum)
}

const rawvfBoard = "Width: 5\nHeight: 4\nMines: 3\nBoard:\n000*0\n00000\n*0000\n0000*\n"

func rawvf() string {
	text := "RawVF_Version: Rev6\nPlayer: Ada\nTimestamp: 2021-05-06T12:39:02\nMarks: Off\n" + rawvfBoard + "Events:\n0.000 start\n"
	for _, s := range script {
		name := [...]string{mv: "mv", lc: "lc", lr: "lr", rc: "rc", rr: "rr", mc: "mc", mr: "mr"}[s.code]
		text += fmt.Sprintf("%d.%02d %s %d %d (%d %d) (l)\npressed 1 1\n", s.ms/1000, s.ms%1000/10, name, s.x/16+1, s.y/16+1, s.x, s.y)
	}
	return text + "2.300 won\n"
}
