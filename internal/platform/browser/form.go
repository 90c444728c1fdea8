package browser

// Value is what a field holds.
func (e Element) Value() string { return e.value.Get("value").String() }

// SetValue changes what a field holds, with no event.
func (e Element) SetValue(value string) { e.value.Set("value", value) }

// Checked reports whether a switch is on.
func (e Element) Checked() bool { return e.value.Get("checked").Truthy() }

// Form is the values, by name, of the form that the element is or lies in.
func (e Element) Form() map[string]string {
	form := e.Closest("form")
	if !form.Exists() {
		return nil
	}
	values, fields := map[string]string{}, form.value.Get("elements")
	for i := range fields.Length() {
		field := Element{fields.Index(i)}
		values[field.Attribute("name")] = field.Value()
	}
	return values
}

// IsOpen reports whether a dialog is on show.
func (e Element) IsOpen() bool { return e.value.Get("open").Bool() }

// ShowModal opens a dialog, unless it is open.
func (e Element) ShowModal() {
	if !e.IsOpen() {
		e.value.Call("showModal")
	}
}

// Close closes a dialog.
func (e Element) Close() { e.value.Call("close") }
