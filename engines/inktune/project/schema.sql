-- The columns of `page` and `box` begin with the fields of records.Page and records.Box, which explain them.

CREATE TABLE page (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    path TEXT NOT NULL,
    frame INTEGER NOT NULL,
    width INTEGER NOT NULL,
    height INTEGER NOT NULL,
    dpi REAL,
    file_size INTEGER NOT NULL,
    file_checksum INTEGER,
    pixel_checksum INTEGER,
    turn INTEGER NOT NULL,
    complete INTEGER NOT NULL,
    split TEXT NOT NULL,
    "group" TEXT NOT NULL,
    -- The models and turn behind its suggestions, so that reading resumes where it stopped.
    read_by TEXT NOT NULL DEFAULT '',
    -- Kept by the triggers below, so that the page list never scans the boxes.
    confirmed_boxes INTEGER NOT NULL DEFAULT 0,
    suggested_boxes INTEGER NOT NULL DEFAULT 0,
    UNIQUE (path, frame)
);

-- AUTOINCREMENT never gives an id out twice, so undo can always put a row back under its own.
CREATE TABLE box (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    page_id INTEGER NOT NULL REFERENCES page (id) ON DELETE CASCADE,
    position REAL NOT NULL,
    points TEXT NOT NULL,
    found_at TEXT NOT NULL,
    angle REAL NOT NULL,
    kind TEXT NOT NULL,
    text TEXT NOT NULL,
    tag TEXT NOT NULL,
    confirmed INTEGER NOT NULL,
    origin TEXT NOT NULL,
    model TEXT NOT NULL,
    score REAL,
    doubts TEXT NOT NULL,
    difficult INTEGER NOT NULL,
    held_out INTEGER NOT NULL,
    edited REAL,
    deleted INTEGER NOT NULL
);
CREATE INDEX box_in_reading_order ON box (page_id, position);

CREATE TRIGGER count_added_box AFTER INSERT ON box WHEN NOT new.deleted BEGIN
    UPDATE page SET confirmed_boxes = confirmed_boxes + new.confirmed,
        suggested_boxes = suggested_boxes + 1 - new.confirmed WHERE id = new.page_id;
END;
CREATE TRIGGER count_removed_box AFTER DELETE ON box WHEN NOT old.deleted BEGIN
    UPDATE page SET confirmed_boxes = confirmed_boxes - old.confirmed,
        suggested_boxes = suggested_boxes - 1 + old.confirmed WHERE id = old.page_id;
END;

-- The suggestions that the latest reading replaced, as a JSON list of boxes, so that it can be undone.
CREATE TABLE replaced_suggestions (
    page_id INTEGER PRIMARY KEY REFERENCES page (id) ON DELETE CASCADE,
    read_by TEXT NOT NULL,
    boxes TEXT NOT NULL
);

-- A page's whole text, brought in with its scan. Reading the page aligns it with the lines that are found.
-- It outlives its page, so that undoing the page's removal finds it again.
CREATE TABLE transcript (
    page_id INTEGER PRIMARY KEY,
    text TEXT NOT NULL
);

CREATE TABLE setting (key TEXT PRIMARY KEY, value TEXT NOT NULL);
