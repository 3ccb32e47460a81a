"""A studies directory with all the state that a server stores about it."""

import math
import os
import queue
import shutil
import sqlite3
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from neuroseg.core.errors import ConflictError, NeuroSegError
from neuroseg.core.label_schemes import ANATOMY
from neuroseg.core.prediction import SEGMENTATION_FILE
from neuroseg.core.preprocessing_record import PreprocessingRecord
from neuroseg.datasets.case import Case
from neuroseg.io.atomic_writes import remove_partial_writes, to_absolute_path
from neuroseg.methods.model import Model
from neuroseg.preprocessing.checks import Check
from neuroseg.server.jobs import JobQueue, log_failure
from neuroseg.server.label_versions import Target
from neuroseg.server.notifier import Notifier
from neuroseg.server.services.cases.case_ids import validate_id
from neuroseg.server.services.cases.sessions import SessionManager
from neuroseg.server.services.cases.studies_directory import StudiesSettings
from neuroseg.server.services.cases.uploaded_cases import remove_repeated_scans, store_scans
from neuroseg.server.services.cases.uploads import Upload, receive_case
from neuroseg.server.services.inference.result_candidates import ResultCandidates
from neuroseg.server.services.labelled_cases import LabelledCases
from neuroseg.server.services.review.label_importer import LabelImporter
from neuroseg.server.store.database import Database
from neuroseg.server.store.leases import LeaseStore
from neuroseg.server.store.overruled_checks import OverruledChecks
from neuroseg.server.store.prediction_cache import PredictionCache

QUEUE_CAPACITY = 16
_POLL_SECONDS = 2
_POLLS_PER_LABEL_SWEEP = 30  # Label files that are overwritten in place are detected only then.
_MAX_INLINE_IMPORTS = 100  # A request leaves a longer backlog to the watcher.


class Workspace(LabelledCases):
    """An open workspace. Only one process may open it, and it never modifies the studies."""

    def __init__(self, studies: StudiesSettings, directory: Path) -> None:
        directory = to_absolute_path(directory)
        super().__init__(Database(directory), studies, directory)
        self._scratch_directory = directory / "scratch"
        shutil.rmtree(self._scratch_directory, ignore_errors=True)
        self._scratch_directory.mkdir(exist_ok=True)
        for name in ("labels", "cache", "models"):
            remove_partial_writes(directory / name)
        self.label_importer = LabelImporter(self.database, self.history, studies.label_convention)
        # Covers everything that `list_shuffled_cases` and `is_labelled` depend on.
        self.changed = Notifier(
            self.cases.changed, self.history.changed, self.label_importer.changed
        )
        self.overruled_checks = OverruledChecks(self.database, self.scan_sets)
        self.predictions = PredictionCache(directory / "cache")
        self.candidates = ResultCandidates(self.predictions)
        self.sessions = SessionManager(self._scratch_directory)
        self.leases = LeaseStore(self.database)
        # Two queues, so that a reviewer never waits for a whole batch.
        self.jobs = JobQueue(QUEUE_CAPACITY)
        self.batches = JobQueue(1)
        self.refresh_error: str | None = None  # why the last refresh of the studies failed
        self._shuffle_cache: tuple[object, list[Case]] = None, []
        self._salt = os.urandom(8).hex()
        self._closing = threading.Event()
        self._threads = [
            threading.Thread(target=target, daemon=True)
            for target in (self._watch_studies, self._decode_scans, self._expire_sessions)
        ]

    def start(self) -> None:
        """Read the studies directory, and start the background threads."""
        self.synchronise(timeout=5)
        if self.refresh_error and not self.cases.present:
            raise NeuroSegError(self.refresh_error)
        for thread in self._threads:
            thread.start()

    def close(self) -> None:
        self._closing.set()
        self.jobs.changed.notify()
        self.sessions.changed.notify()
        self.verifier.undecoded_ids.shutdown(immediate=True)
        self.jobs.close()
        self.batches.close()
        for thread in filter(threading.Thread.is_alive, self._threads):
            thread.join()
        with suppress(sqlite3.OperationalError), self.cases.lock:
            self.cases.records.flush()
        self.database.close()

    def synchronise(self, timeout: float = math.inf) -> None:
        """List new cases, and import label files for `timeout` seconds unless they are many."""
        with self._record_refresh_error():
            self.verifier.refresh()
            cases = [case for case in self.cases.present.values() if case.labels]
            if len(cases) > _MAX_INLINE_IMPORTS:
                cases = list(filter(self.label_importer.has_unread_labels, cases))
            if len(cases) <= _MAX_INLINE_IMPORTS or timeout == math.inf:
                self._import_labels(cases, timeout)

    def verify_case(self, case_id: str) -> tuple[Case, Target]:
        """Return a case with the scans that it has now, after importing its label files."""
        case, target = self.verifier.verify_case(case_id)
        record = self.cases.records.by_id.get(case_id)
        if record and record.scan_set == target.scan_set:
            with suppress(OSError, sqlite3.OperationalError):  # A full disk must not stop reading.
                self.label_importer.import_labels(case, target, record.signature)
        return case, target

    def get_case(self, case_id: str) -> Case:
        return self.verify_case(case_id)[0]

    def get_listed_case(self, case_id: str) -> Case:
        """Return a case without hashing its scans, unless it has labels or is open."""
        if case_id in self.cases.present and not self.verifier.follower.is_used(case_id):
            return self.cases.get_case(case_id)
        return self.get_case(case_id)

    def open_case(self, case_id: str) -> tuple[Case, Target]:
        """Verify a case for someone who may go on to label it."""
        case, target = self.verify_case(case_id)
        self.verifier.follower.mark_opened(target)
        return case, target

    def list_shuffled_cases(self) -> list[Case]:
        """Return the cases in a random order that is stable as cases are added or removed."""
        present = self.cases.present
        cached_present, shuffled_cases = self._shuffle_cache
        if present is not cached_present:
            shuffled_cases = sorted(present.values(), key=lambda case: hash(self._salt + case.name))
            self._shuffle_cache = present, shuffled_cases
        return shuffled_cases

    def is_labelled(self, case: Case) -> bool:
        """Return whether `case` has a submitted or approved tumour label. Anatomy is ignored."""
        return self.label_importer.has_unread_labels(case) or any(
            state.approved or state.submitted
            for scheme, state in self.history.get_states(case.name).items()
            if scheme != ANATOMY.name
        )

    @contextmanager
    def create_scratch_directory(self) -> Iterator[Path]:
        with TemporaryDirectory(dir=self._scratch_directory) as directory:
            yield Path(directory)

    def get_skipped_checks(self, case_id: str) -> list[Check]:
        """Return the checks that are overruled for the scans with which a case was last hashed."""
        record = self.cases.records.by_id.get(case_id)
        if not record or not record.scan_set:
            return []
        return list(self.overruled_checks.get_warnings(Target(case_id, record.scan_set)))

    def find_cached_alignment(self, case: Case, models: Iterable[Model]) -> PreprocessingRecord:
        """Return the rigid transforms of the first cached prediction by any of `models`."""
        cache = self.predictions
        skipped_checks = self.get_skipped_checks(case.name)
        keys = (cache.compute_key(case, model, skipped_checks) for model in models)
        results = map(cache.read_result, filter(cache.has_entry, keys))
        result = next((result for result in results if result.get("preparation")), {})
        return PreprocessingRecord.from_result_transforms(result)

    def find_cached_anatomy(self, case: Case, models: Iterable[Model]) -> list[Path]:
        """Return the cached anatomy mask of `case` for any of `models`: at most one path."""
        keys = (
            self.predictions.compute_key(case, model.anatomy_model, ())
            for model in models
            if model.anatomy_model
        )
        cached_keys = list(filter(self.predictions.has_entry, keys))
        return [self.predictions.get_file(key, SEGMENTATION_FILE) for key in cached_keys[:1]]

    def add_scans(self, case_id: str, uploads: list[Upload]) -> Case:
        """Make a case of uploaded scans, or add sequences to one. Nothing is ever replaced."""
        with self.create_scratch_directory() as scratch_directory:
            received = receive_case(validate_id(case_id), uploads, scratch_directory)
            with self.cases.lock:
                record = self.cases.records.find_record(case_id)
                stored = None
                if record and not (record.is_uploaded and record.id == case_id):
                    raise ConflictError(f"There is a case {case_id} already. Choose another id.")
                if record:
                    stored = self.cases.get_case(case_id)
                    versions = self.history.get_versions(case_id)
                    received = remove_repeated_scans(received, stored, has_labels=bool(versions))
                self.cases.put_upload(store_scans(received, stored, self.directory))
        self.verifier.update_record(case_id)
        return self.cases.get_case(case_id)

    def _import_labels(self, cases: Iterable[Case], timeout: float) -> None:
        deadline = time.monotonic() + timeout
        for case in cases:
            if self._closing.is_set() or time.monotonic() > deadline:
                break
            record = self.cases.records.by_id.get(case.name)
            if record and not self.label_importer.is_current(case, record.scan_set):
                with suppress(NeuroSegError):  # It has gone, or is still being copied.
                    self.verify_case(case.name)

    @contextmanager
    def _record_refresh_error(self) -> Iterator[None]:
        """Suppress any exception, and store it in `refresh_error`. The next poll retries."""
        try:
            yield
        except Exception as error:
            if self.refresh_error is None:
                log_failure(error)
            if isinstance(error, NeuroSegError | sqlite3.OperationalError):
                self.refresh_error = str(error)
            else:  # Any other message may hold a path.
                self.refresh_error = getattr(error, "strerror", None) or type(error).__name__
        else:
            self.refresh_error = None

    def _watch_studies(self) -> None:
        """Rescan the studies directory periodically.

        This is the only thread that polls: on a network share, inotify and its equivalents report
        no changes that other machines make.
        """
        poll_count = 0
        while not self._closing.wait(_POLL_SECONDS):
            with self._record_refresh_error():
                self.verifier.refresh()
                while self.verifier.has_backlog and not self._closing.is_set():
                    self.verifier.process_backlog(timeout=1)
                is_sweep = poll_count % _POLLS_PER_LABEL_SWEEP == 0
                cases = self.cases.present.values()
                self._import_labels(
                    cases if is_sweep else filter(self.label_importer.has_unread_labels, cases),
                    math.inf,
                )
                with self.cases.lock:
                    self.cases.records.flush()
            poll_count += 1

    def _expire_sessions(self) -> None:
        self.sessions.run_expiry_loop(self._closing)

    def _decode_scans(self) -> None:
        with suppress(queue.ShutDown):
            while case_id := self.verifier.undecoded_ids.get():
                self.jobs.wait_until_idle(self._closing)
                try:
                    self.verifier.decode_scans(case_id)
                except Exception as error:  # The next sweep queues the case again.
                    log_failure(error)
