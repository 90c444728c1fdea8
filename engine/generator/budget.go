package generator

// A step is about the work of settling one cell. Counting steps and not time
// lets a seed fix the result on any machine.
const stepsPerReport = 4000

// A budget counts steps, and reports them to a caller who may call the work off.
type budget struct {
	spent, limit int
	nextReport   int
	carryOn      func(done float64) bool // may be nil
	err          error                   // why the work must stop
}

// spend counts steps, and reports whether the work may go on.
func (b *budget) spend(steps int) bool {
	b.spent += steps
	return b.spent < b.nextReport || b.report()
}

func (b *budget) report() bool {
	switch {
	case b.err != nil:
	case b.spent >= b.limit:
		b.err = ErrNotFound
	case b.carryOn != nil && !b.carryOn(float64(b.spent)/float64(b.limit)):
		b.err = ErrCancelled
	default:
		b.nextReport = b.spent + stepsPerReport
	}
	return b.err == nil
}
