package locale

// builtIn is empty in the page, which must Supply its texts.
func builtIn() languages { return languages{} }
