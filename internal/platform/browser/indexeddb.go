package browser

import (
	"errors"
	"slices"
	"strings"
	"sync"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

const (
	databaseName    = "go-minesweeper:history"
	databaseVersion = 1
	storeName       = "values"
	// smallestFile spares the disk a file for each game of a few clicks.
	smallestFile = 1024
)

// DatabaseError is the name of the exception that ended a transaction.
type DatabaseError string

func (e DatabaseError) Error() string { return "IndexedDB: " + string(e) }

// Full reports whether space has run out.
func (e DatabaseError) Full() bool { return e == "QuotaExceededError" }

// Newer reports whether a later version of the game has upgraded the database.
func (e DatabaseError) Newer() bool { return e == "VersionError" }

// Database is one IndexedDB store of bytes by key, opened when first used.
// Its methods block, so an event handler must call them from a new goroutine.
//
// A transaction commits unless each request is made inside the last one's
// event. That holds, because Go runs every goroutine that an event wakes
// before it returns to JavaScript.
type Database struct {
	turn       sync.Mutex
	connection app.Value
	// wake ends a wait for a request, and ended one for the transaction.
	wake, ended             chan struct{}
	onWake, onEnd, onClosed app.Func

	transaction, store app.Value
	err                error
}

// NewDatabase does not touch IndexedDB yet.
func NewDatabase() *Database {
	d := &Database{wake: make(chan struct{}, 1), ended: make(chan struct{}, 1)}
	d.onWake = callback(func([]app.Value) { d.wake <- struct{}{} })
	d.onEnd = callback(func([]app.Value) { d.ended <- struct{}{} })
	// Holding on would keep a newer version, in another tab, from upgrading.
	d.onClosed = callback(func([]app.Value) { d.disconnect() })
	return d
}

// Transact runs work as one transaction, in which alone all but Fetch may
// be called. Once one has failed, the rest do nothing and all is undone.
//
// iOS drops connections in the background, unannounced. So after a failure that
// may be that, work is run once more on a fresh connection.
func (d *Database) Transact(work func()) error {
	d.turn.Lock()
	defer d.turn.Unlock()
	err := d.attempt(work)
	if cause, failed := errors.AsType[DatabaseError](err); failed && !cause.Full() && !cause.Newer() {
		d.disconnect()
		err = d.attempt(work)
	}
	return err
}

func (d *Database) attempt(work func()) error {
	d.err = nil
	d.try(d.connect)
	d.try(d.begin)
	if d.err != nil {
		return d.err
	}
	work()
	if d.err != nil {
		_ = catch(func() { d.transaction.Call("abort") }) // It throws if the browser has aborted already.
	}
	<-d.ended
	if cause := d.transaction.Get("error"); cause.Truthy() {
		return errorOf(cause)
	}
	return d.err
}

func (d *Database) connect() {
	if d.connection != nil {
		return
	}
	// Where storage is blocked the getter may throw, and only a call can catch that.
	factory := app.Window().Get("Reflect").Call("get", app.Window(), "indexedDB")
	request := factory.Call("open", databaseName, databaseVersion)
	upgrade := callback(func([]app.Value) { request.Get("result").Call("createObjectStore", storeName) })
	defer upgrade.Release()
	request.Set("onupgradeneeded", upgrade)
	if d.await(request) {
		d.connection = request.Get("result")
		d.connection.Set("onversionchange", d.onClosed)
		d.connection.Set("onclose", d.onClosed)
	}
}

func (d *Database) disconnect() {
	if d.connection != nil {
		d.connection.Set("onclose", nil) // It may yet come, and would close the next connection.
		d.connection.Call("close")
		d.connection = nil
	}
}

func (d *Database) begin() {
	d.transaction = d.connection.Call("transaction", storeName, "readwrite")
	d.store = d.transaction.Call("objectStore", storeName)
	d.transaction.Set("oncomplete", d.onEnd)
	d.transaction.Set("onabort", d.onEnd)
}

// await waits for a request, and so for all before it, and tells whether it succeeded.
func (d *Database) await(request app.Value) bool {
	request.Set("onsuccess", d.onWake)
	request.Set("onerror", d.onWake)
	<-d.wake
	if cause := request.Get("error"); cause.Truthy() {
		d.err = errorOf(cause)
	}
	return d.err == nil
}

// Get has nil for a missing key, and an empty slice for a value that is not bytes.
func (d *Database) Get(keys ...string) [][]byte {
	values := make([][]byte, len(keys))
	for i, stored := range d.get(keys) {
		values[i] = plainBytes(stored)
	}
	return values
}

// Fetch is a Get that reads files too. It is a transaction of its own, since
// none stays open for as long as that takes.
func (d *Database) Fetch(keys ...string) ([][]byte, error) {
	var found []app.Value
	if err := d.Transact(func() { found = d.get(keys) }); err != nil {
		return nil, err
	}
	values := make([][]byte, len(keys))
	var reading sync.WaitGroup
	for i, stored := range found {
		if !stored.InstanceOf(app.Window().Get("Blob")) {
			values[i] = plainBytes(stored)
			continue
		}
		reading.Add(1)
		file := File{stored}
		file.read(0, file.Size(), func(data []byte, _ error) {
			values[i] = data // A file that cannot be read counts as missing.
			reading.Done()
		})
	}
	reading.Wait()
	return values, nil
}

func (d *Database) get(keys []string) (found []app.Value) {
	d.try(func() {
		requests := make([]app.Value, len(keys))
		for i, key := range keys {
			requests[i] = d.store.Call("get", key)
		}
		if len(keys) > 0 && d.await(requests[len(keys)-1]) {
			for _, request := range requests {
				found = append(found, request.Get("result"))
			}
		}
	})
	return found
}

func plainBytes(stored app.Value) []byte {
	switch {
	case stored.IsUndefined():
		return nil
	case stored.InstanceOf(app.Window().Get("Uint8Array")):
		return bytesOf(stored)
	}
	return []byte{}
}

// Keys lists, in order, the keys that have a prefix.
func (d *Database) Keys(prefix string) (keys []string) {
	d.try(func() {
		request := d.store.Call("getAllKeys", app.Window().Get("IDBKeyRange").Call("bound", prefix, prefix+"\uffff"))
		if d.await(request) {
			// One string crosses into wasm far faster than thousands.
			joined := request.Get("result").Call("join", "\n").String()
			keys = slices.Collect(strings.FieldsFuncSeq(joined, func(r rune) bool { return r == '\n' }))
		}
	})
	return keys
}

// Put stores a value.
func (d *Database) Put(key string, value []byte) {
	d.try(func() { d.store.Call("put", arrayOf(value), key) })
}

// PutFile stores a value whose space must be free as soon as it is deleted.
// Chromium goes on counting deleted values against the quota, unless they were
// blobs. Other browsers do not, and Safari refuses blobs in private windows.
func (d *Database) PutFile(key string, value []byte) {
	if len(value) < smallestFile || !strings.Contains(app.Window().Get("navigator").Get("userAgent").String(), "Chrome/") {
		d.Put(key, value)
		return
	}
	d.try(func() { d.store.Call("put", blobOf(value), key) })
}

// Move gives a value of any type another key.
func (d *Database) Move(from, to string) {
	d.try(func() {
		if request := d.store.Call("get", from); d.await(request) {
			d.store.Call("put", request.Get("result"), to)
			d.store.Call("delete", from)
		}
	})
}

// Delete removes a key.
func (d *Database) Delete(key string) { d.try(func() { d.store.Call("delete", key) }) }

// Clear removes every key.
func (d *Database) Clear() { d.try(func() { d.store.Call("clear") }) }

func (d *Database) try(step func()) {
	if d.err != nil {
		return
	}
	if err := catch(step); err != nil {
		d.err = err
	}
}

// catch turns a JavaScript exception, which arrives as a panic, into an error.
func catch(step func()) (err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = DatabaseError("exception")
		}
	}()
	step()
	return nil
}

func errorOf(exception app.Value) error { return DatabaseError(exception.Get("name").String()) }

// AskToPersist asks the browser not to clear the game's data when it is short
// of space. Firefox puts the question to the player.
func AskToPersist() {
	if storage := app.Window().Get("navigator").Get("storage"); storage.Truthy() && storage.Get("persist").Truthy() {
		dismiss(storage.Call("persist"))
	}
}
