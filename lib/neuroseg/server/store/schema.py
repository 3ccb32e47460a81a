"""The SQL schema of a workspace, as one migration script for each format version."""

_FORMAT_1 = """
CREATE TABLE IF NOT EXISTS cases (
    id TEXT PRIMARY KEY COLLATE NOCASE,
    uploaded INTEGER NOT NULL,
    files TEXT NOT NULL,  -- JSON: [sequence or null, path, channel] for each scan
    sizes TEXT NOT NULL,  -- JSON: the scans' sizes, by which a moved case is known again
    adopted TEXT NOT NULL DEFAULT '',  -- a stamp of the label files that were looked at
    problem TEXT,  -- why they were not adopted
    info TEXT NOT NULL DEFAULT '{}'
);
CREATE TABLE IF NOT EXISTS versions (
    case_id TEXT NOT NULL REFERENCES cases,
    number INTEGER NOT NULL,
    scheme TEXT NOT NULL,
    status TEXT NOT NULL,
    action TEXT NOT NULL,
    digest TEXT NOT NULL,
    author TEXT NOT NULL,
    time TEXT NOT NULL,
    model TEXT,
    base INTEGER,
    comment TEXT NOT NULL,
    tag TEXT,
    PRIMARY KEY (case_id, number)
) WITHOUT ROWID;
CREATE TRIGGER IF NOT EXISTS versions_stay BEFORE DELETE ON versions
    BEGIN SELECT RAISE(ABORT, 'label history is append-only'); END;
CREATE TRIGGER IF NOT EXISTS versions_stay_the_same BEFORE UPDATE ON versions
    BEGIN SELECT RAISE(ABORT, 'label history is append-only'); END;
CREATE TABLE IF NOT EXISTS users (
    name TEXT PRIMARY KEY COLLATE NOCASE,
    role TEXT NOT NULL,
    password_hash TEXT NOT NULL
);
CREATE TABLE IF NOT EXISTS tokens (
    digest TEXT PRIMARY KEY,
    user TEXT NOT NULL REFERENCES users ON DELETE CASCADE,
    expires REAL NOT NULL
);
"""
_FORMAT_2 = """
CREATE TABLE IF NOT EXISTS efforts (
    case_id TEXT NOT NULL,
    number INTEGER NOT NULL,
    content TEXT NOT NULL,  -- JSON: the time that a version took, and the decisions on candidates
    PRIMARY KEY (case_id, number),
    FOREIGN KEY (case_id, number) REFERENCES versions
);
"""
_FORMAT_3 = """
CREATE TABLE IF NOT EXISTS leases (case_id TEXT PRIMARY KEY, holder TEXT, until REAL NOT NULL);
CREATE TABLE IF NOT EXISTS skips (case_id TEXT, holder TEXT, PRIMARY KEY (case_id, holder));
CREATE TABLE IF NOT EXISTS scores (
    model TEXT NOT NULL,  -- its version and fingerprint
    case_id TEXT NOT NULL,
    stamp TEXT NOT NULL,  -- of the scans
    entropy REAL NOT NULL,
    disagreement REAL NOT NULL,
    features BLOB NOT NULL,  -- little-endian float32
    PRIMARY KEY (model, case_id)
);
CREATE TABLE IF NOT EXISTS rounds (number INTEGER PRIMARY KEY, content TEXT NOT NULL);  -- JSON
CREATE TABLE IF NOT EXISTS trainings (
    number INTEGER PRIMARY KEY,
    model TEXT NOT NULL,
    request TEXT NOT NULL,  -- JSON
    labels TEXT NOT NULL,  -- JSON: the approved version of each case
    live TEXT,  -- the version that it is judged against
    round INTEGER REFERENCES rounds,
    author TEXT NOT NULL,
    started TEXT NOT NULL,
    ended TEXT,
    state TEXT NOT NULL DEFAULT 'running',
    attempts INTEGER NOT NULL DEFAULT 0,
    error TEXT
);
CREATE TABLE IF NOT EXISTS automatic_training (model TEXT PRIMARY KEY, content TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS model_versions (
    model TEXT NOT NULL,
    version TEXT NOT NULL,
    training INTEGER PRIMARY KEY REFERENCES trainings,
    verdict TEXT NOT NULL  -- JSON
);
CREATE TABLE IF NOT EXISTS promotions (
    number INTEGER PRIMARY KEY,
    model TEXT NOT NULL,
    version TEXT,  -- null for the one that the server is started with
    author TEXT NOT NULL,
    time TEXT NOT NULL,
    undone_by TEXT
);
"""
_FORMAT_4 = """
CREATE TABLE secrets (name TEXT PRIMARY KEY, value BLOB NOT NULL);
INSERT INTO secrets VALUES ('patient_key', randomblob(32));
CREATE TABLE patients (
    id TEXT PRIMARY KEY,  -- a pseudonym, keyed with patient_key
    source TEXT NOT NULL  -- what first identified the patient
);
CREATE TABLE scans (
    file_digest TEXT PRIMARY KEY,
    voxel_digest TEXT NOT NULL  -- of its voxels and geometry
);
CREATE TABLE scan_sets (
    id TEXT PRIMARY KEY,
    content TEXT NOT NULL  -- JSON: each scan's sequence and file digest; the reference geometry
);
ALTER TABLE cases ADD COLUMN patient TEXT REFERENCES patients;
ALTER TABLE cases ADD COLUMN study_date TEXT;
ALTER TABLE cases ADD COLUMN signature TEXT;  -- of the scan files' sizes, times and inodes
ALTER TABLE cases ADD COLUMN changed_ns INTEGER NOT NULL DEFAULT 0;  -- when the files last changed
ALTER TABLE cases ADD COLUMN scan_set TEXT REFERENCES scan_sets;  -- null until they are hashed
ALTER TABLE versions ADD COLUMN origin TEXT;  -- null before format 4
ALTER TABLE versions ADD COLUMN warnings TEXT NOT NULL DEFAULT '[]';  -- JSON
CREATE TABLE version_scans (
    case_id TEXT NOT NULL,
    number INTEGER NOT NULL,
    scan_set TEXT NOT NULL REFERENCES scan_sets,  -- that the version was drawn on
    bound_ns INTEGER NOT NULL,
    PRIMARY KEY (case_id, number),
    FOREIGN KEY (case_id, number) REFERENCES versions
) WITHOUT ROWID;
CREATE TRIGGER version_scans_no_delete BEFORE DELETE ON version_scans
    BEGIN SELECT RAISE(ABORT, 'label history is append-only'); END;
CREATE TRIGGER version_scans_no_update BEFORE UPDATE ON version_scans
    BEGIN SELECT RAISE(ABORT, 'label history is append-only'); END;
-- All that earlier formats recorded about the scans of their versions.
CREATE TABLE migrated_cases AS
    SELECT id, files, sizes FROM cases WHERE id IN (SELECT case_id FROM versions);
CREATE UNIQUE INDEX migrated_cases_by_id ON migrated_cases (id);
CREATE TABLE overruled_checks (
    case_id TEXT NOT NULL,
    scan_set TEXT NOT NULL REFERENCES scan_sets,
    name TEXT NOT NULL,
    warning TEXT NOT NULL,
    author TEXT NOT NULL,
    time TEXT NOT NULL,
    PRIMARY KEY (case_id, scan_set, name)
);
-- With accounts, the holder of a lease or a skip no longer includes a client id.
UPDATE leases SET holder = substr(holder, 1, instr(holder, '", ')) || ', null]'
    WHERE holder NOT LIKE '["(local)"%';
UPDATE OR REPLACE skips SET holder = substr(holder, 1, instr(holder, '", ')) || ', null]'
    WHERE holder NOT LIKE '["(local)"%';
"""
MIGRATIONS = (_FORMAT_1, _FORMAT_2, _FORMAT_3, _FORMAT_4)
FORMAT_VERSION = len(MIGRATIONS)
