package browsertest

import (
	"strings"
	"testing"
)

// droppable lets a test spoil the IndexedDB connections that are open, in the ways that iOS does.
var droppable = beforeLoad(`{
	const connections = new Set(), lost = new Set();
	const {transaction} = IDBDatabase.prototype;
	IDBDatabase.prototype.transaction = function (...args) {
		connections.add(this);
		const begun = transaction.apply(this, args);
		if (lost.has(this)) queueMicrotask(() => begun.abort());
		return begun;
	};
	window.drop = {
		closed: () => connections.forEach(connection => connection.close()),
		failing: () => connections.forEach(connection => lost.add(connection)),
	};
}`)

func TestADroppedDatabaseConnectionGoesUnnoticed(t *testing.T) {
	t.Parallel()
	for _, way := range []string{"closed", "failing"} {
		t.Run(way, func(t *testing.T) {
			tb := newTab(t, droppable, keepDownloads)
			tb.loseOnAProvableMine()
			tb.waitFiled()

			tb.run("drop." + way + "()")
			tb.openRecords()
			tb.chooseCategory("practice")
			tb.wantGames("lost")
			tb.toOverview()

			tb.run("drop." + way + "()")
			if sheet := tb.download(action("export-csv")); !strings.Contains(sheet, "lost") {
				t.Errorf("the export lacks the game:\n%s", sheet)
			}
			if tb.exists(".records [role=alert]") {
				t.Errorf("Records says %q", tb.text(".records [role=alert]"))
			}
		})
	}
}
