-- Ways back in for a table that has lost its phones. From here on, phones.asked_to_review is a tables.Review.

-- The hash of the table's recovery key, or '' if it never had one. See recovery.go for a key that was cancelled.
ALTER TABLE households ADD COLUMN recovery TEXT NOT NULL DEFAULT '';
CREATE INDEX households_by_recovery ON households (recovery);
-- Set when a member has said no to the home page's offer of a key.
ALTER TABLE households ADD COLUMN recovery_declined INTEGER NOT NULL DEFAULT 0;
-- When the host's page last handed out the table's invite, or 0.
ALTER TABLE households ADD COLUMN opened_by_host_at INTEGER NOT NULL DEFAULT 0;

-- The hash of the last recovery key that the phone made, or came in by.
ALTER TABLE phones ADD COLUMN recovery TEXT NOT NULL DEFAULT '';

ALTER TABLE revocations ADD COLUMN recovery TEXT NOT NULL DEFAULT '';
