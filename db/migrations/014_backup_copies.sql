-- The copies of daily backups that this database has written to --backup-dir. A file there is replaced or removed only
-- if its checksum is here. So a new database leaves them all alone, and a restored one those that came after it.
CREATE TABLE backup_copies (
    name      TEXT NOT NULL,
    checksum  TEXT NOT NULL,
    folder    TEXT NOT NULL,
    -- NULL until the copy has been read back and found whole.
    copied_at INTEGER,
    PRIMARY KEY (name, checksum, folder)
) STRICT, WITHOUT ROWID;
