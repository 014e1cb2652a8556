package db

import (
	"context"
	"crypto/sha256"
	"database/sql"
)

// selectContent gives a query for each table's rows as text. It leaves out what changes when the server
// is only started, backed up or looked at, and the tables that Litestream adds.
const selectContent = `
	SELECT format('SELECT %Q || %s FROM %s', tables.name, group_concat(format('quote("%w")', columns.name), ' || '','' || '), tables.name)
	FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns
	WHERE tables.type = 'table' AND tables.name NOT IN ('runs', 'backups', 'backup_copies') AND tables.name NOT GLOB '_litestream_*'
		AND tables.name || '.' || columns.name NOT IN ('phones.chosen', 'games.ended')
	GROUP BY tables.name ORDER BY tables.name`

// sameContent reports whether a backup holds just what the database does. One that cannot be read does not.
func (s *Store) sameContent(ctx context.Context, backup string) bool {
	copied, err := fromBackup(ctx, backup, digest)
	if err != nil {
		return false
	}
	own, err := digest(ctx, s.readers)
	return err == nil && own == copied
}

func digest(ctx context.Context, q querier) (string, error) {
	queries, err := list(ctx, q, only[string], selectContent)
	if err != nil {
		return "", err
	}
	hash := sha256.New()
	for _, query := range queries {
		if err := eachRow(ctx, q, query, func(row []byte) { hash.Write(row) }); err != nil {
			return "", err
		}
	}
	return string(hash.Sum(nil)), nil
}

// eachRow holds only one row in memory at a time.
func eachRow(ctx context.Context, q querier, query string, do func(row []byte)) error {
	rows, err := q.QueryContext(ctx, query)
	if err != nil {
		return err
	}
	defer func() { _ = rows.Close() }()
	for rows.Next() {
		var row sql.RawBytes
		if err := rows.Scan(&row); err != nil {
			return err
		}
		do(row)
	}
	return rows.Err()
}
