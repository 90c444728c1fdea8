package locale

// Message is a text that is worded only when it is shown, in the language of
// that moment. It serves as an error, and as a value in another message.
type Message struct {
	Key    string
	Values []any
}

// Say makes a message from a key and pairs of name and value.
func Say(key string, values ...any) Message {
	return Message{Key: key, Values: values}
}

// In words the message.
func (m Message) In(c *Catalog) string { return c.Text(m.Key, m.Values...) }

func (m Message) Error() string { return m.In(Default()) }
