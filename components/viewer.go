package components

import "minesweeper/internal/history"

func (p *page) watchStored(history.Entry, []byte) { p.closeDialog() }
