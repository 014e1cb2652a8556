package apptest

import (
	"database/sql"
	"path"
	"path/filepath"

	"amerikaner/db"
)

// Damage changes some text in the first stored revision of a game's row, behind the app's back.
func (a *App) Damage(game, key, text, into string) {
	a.t.Helper()
	a.Tamper(`UPDATE revisions SET content = replace(content, ?3, ?4)
		WHERE game_id = (SELECT id FROM games WHERE public_id = ?1) AND row_key = ?2 AND number = 1 AND instr(content, ?3)`,
		path.Base(game), key, text, into)
}

// Tamper runs a statement on the app's database, and ends the test if it changes nothing.
func (a *App) Tamper(statement string, args ...any) {
	a.t.Helper()
	database, err := sql.Open("sqlite", filepath.Join(a.Dir, db.FileName)+"?_busy_timeout=5000")
	Must(a.t, err)
	defer func() { Must(a.t, database.Close()) }()
	result, err := database.ExecContext(a.t.Context(), statement, args...)
	Must(a.t, err)
	if count, _ := result.RowsAffected(); count == 0 {
		a.t.Fatalf("nothing was changed by %s %v", statement, args)
	}
}
