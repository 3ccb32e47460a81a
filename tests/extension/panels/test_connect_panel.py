"""The Connect tab, against real servers."""

import os
import re

import trustme

from panel_helpers import (
    find_free_port,
)
from pythons import LIBRARY_PYTHON


def test_tls_is_verified(start_slicer, start_server, studies, tmp_path):
    authority = trustme.CA()
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(
        tmp_path / "s.pem"
    )
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    server = start_server(
        studies, "--tls-cert", tmp_path / "s.pem", "--tls-key", tmp_path / "s.pem"
    )
    reviewer = start_slicer()
    reviewer.connect_to_server(server.url, fails=True)
    assert "cannot be verified" in reviewer.message
    reviewer.main.connect_panel.ui.certificateLineEdit.text = str(tmp_path / "ca.pem")
    reviewer.connect_to_server(server.url)
    assert len(reviewer.get_rows(reviewer.main.cases_panel.ui.caseTable)) == 2


def test_starting_and_stopping_a_local_server(start_slicer, studies):
    reviewer = start_slicer()
    ui = reviewer.main.connect_panel.ui
    ui.programLineEdit.text = os.fspath(LIBRARY_PYTHON.with_name("neuroseg"))
    ui.studiesLineEdit.text, ui.portSpinBox.value = os.fspath(studies / "missing"), find_free_port()
    reviewer.click_button("connect", "localServerButton", fails=True)
    assert re.search("did not start.*missing", reviewer.message)
    ui.studiesLineEdit.text = os.fspath(studies)
    try:
        reviewer.click_button("connect", "localServerButton")
        assert len(reviewer.get_rows(reviewer.main.cases_panel.ui.caseTable)) == 2
    finally:
        reviewer.click_button("connect", "localServerButton")
    reviewer.connect_to_server(ui.addressLineEdit.text, fails=True)
