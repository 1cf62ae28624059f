// Package backup carries everything in a store to another, as one JSON object.
package backup

import "pyramids/internal/store"

// MaxBytes is the size of the largest backup.
const MaxBytes = 64 << 20

// format is the version of backups that this build writes, and the newest that it reads.
const format = 1

// Backup is one that Read has found whole.
type Backup struct{ contents store.Contents }
