"""Error messages for HTTP clients state a remedy and never mention a command-line option."""

import pickle
import shutil

import pytest

from neuroseg.core.errors import NeuroSegError, prefix_errors_with_case
from neuroseg.core.remedies import (
    AssignSequences,
    ChangeSetting,
    FreeGpuMemory,
    OverruleCheck,
    ProvideAnatomy,
)
from neuroseg.core.sequences import MRSequence
from neuroseg.server.services.error_messages import format_error
from servers import write_small_case


@pytest.mark.parametrize(
    ("remedy", "option", "client_text"),
    [
        (OverruleCheck("swap", "Swap them"), "--skip-check swap", "overrule the swap check"),
        (AssignSequences((MRSequence.T2,), is_ambiguous=True), "--t2", "only one of them"),
        (AssignSequences((MRSequence.T1, MRSequence.T1C)), "--t1 and --t1c", "as T1 and T1c"),
        (ProvideAnatomy("anatomy"), "--anatomy FILE", "beside the scans"),
        (ChangeSetting("folds=3", "hold out"), "--set folds=3", "the setting folds=3"),
        (FreeGpuMemory(), "--device cpu", "administrator"),
    ],
)
def test_remedy_is_formatted_for_each_interface(remedy, option, client_text):
    with pytest.raises(NeuroSegError) as exception_info, prefix_errors_with_case("007"):
        raise NeuroSegError("the cause.", remedy)
    error = pickle.loads(pickle.dumps(exception_info.value))  # as from a cluster's worker
    assert str(error).startswith("Case 007: the cause. ")
    assert str(error).count(option) == 1
    assert client_text in format_error(error)
    assert "--" not in format_error(error)


def test_http_errors_mention_no_command_line_option(start_server, studies):
    shutil.copy(studies / "b" / "t1c.nii.gz", studies / "b" / "t1gd.nii.gz")
    write_small_case(studies / "c")
    for name in "t1", "t2":
        (studies / "c" / f"{name}.nii.gz").unlink()
    server = start_server(studies)
    messages = [
        server.http.post(f"/infer/glioma?image={case_id}").json()["detail"] for case_id in "abc"
    ]
    messages.append(server.get_json("/api/v1/cases/b")["problem"])
    causes = ["covers only", "look like T1c", "are missing", "look like T1c"]
    for message, cause in zip(messages, causes, strict=True):
        assert cause in message
        assert "--" not in message
