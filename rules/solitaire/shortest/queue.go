package shortest

// entry is the end of a step that waits its turn. Most never get one, so it is small, and not yet in the table.
type entry struct {
	left   places
	parent index
	moment
	// remaining is the bound: the entry's length, less the moves that reach it.
	remaining uint8
}

// blockSize makes a block just under 8 KB, which the runtime allocates without waste.
const blockSize = 510

type block struct {
	below   *block
	used    int
	entries [blockSize]entry
}

// queue holds entries by their length, the fewest moves that a win through them could take. It has a stack for each
// length, since the newest entry is nearest to a win. The stacks form a ring, as a step and a bound come to less than 256.
type queue struct {
	stacks [256]*block
	spare  *block
	size   int
}

// reset empties the queue, and keeps its blocks.
func (q *queue) reset() {
	for length := range q.stacks {
		for q.stacks[length] != nil {
			q.dropBlock(uint8(length))
		}
	}
	q.size = 0
}

// push gives a new entry to fill in, or nil if there is no room.
func (q *queue) push(length int, memory *budget) *entry {
	top := q.stacks[uint8(length)]
	if top == nil || top.used == blockSize {
		top = q.addBlock(uint8(length), memory)
		if top == nil {
			return nil
		}
	}
	top.used++
	q.size++
	return &top.entries[top.used-1]
}

// pop gives the newest entry of a length, or nil if there is none. It is valid until the next push.
func (q *queue) pop(length int) *entry {
	top := q.stacks[uint8(length)]
	if top == nil {
		return nil
	}
	top.used--
	q.size--
	if top.used == 0 {
		q.dropBlock(uint8(length))
	}
	return &top.entries[top.used]
}

func (q *queue) addBlock(stack uint8, memory *budget) *block {
	if q.spare == nil {
		fresh := allocate[block](memory, 1)
		if fresh == nil {
			return nil
		}
		q.spare = &fresh[0]
	}
	added := q.spare
	q.spare = added.below
	added.below = q.stacks[stack]
	added.used = 0
	q.stacks[stack] = added
	return added
}

func (q *queue) dropBlock(stack uint8) {
	dropped := q.stacks[stack]
	q.stacks[stack] = dropped.below
	dropped.below = q.spare
	q.spare = dropped
}
