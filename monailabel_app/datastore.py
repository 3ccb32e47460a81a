"""MONAI Label's datastore interface over the services. It requires the `server` extra."""

import json
from pathlib import Path
from typing import Any, BinaryIO, NoReturn

from monailabel.interfaces.datastore import Datastore

from monailabel_app.protocol import datastore as protocol
from monailabel_app.tasks import DEFAULT_AUTHOR
from neuroseg.core.errors import NeuroSegError
from neuroseg.server.label_versions import Status
from neuroseg.server.services.api import FINAL_TAG, LabelInfo, Services, Upload


class CaseDatastore(Datastore):
    """A datastore in which each image is a case. It never deletes or overwrites data."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._cases = services.cases
        self._labels = services.tagged_labels
        self._listing_encoder = protocol.ListingEncoder(services)

    def name(self) -> str:
        return protocol.NAME

    def description(self) -> str:
        return protocol.DESCRIPTION

    def refresh(self) -> None:
        self._cases.refresh()

    def list_images(self) -> list[str]:
        return self._cases.list_case_ids()

    def get_labeled_images(self, label_tag: str | None = None, labels: object = None) -> list[str]:
        return self._filter_images(label_tag, is_labelled=True)

    def get_unlabeled_images(
        self, label_tag: str | None = None, labels: object = None
    ) -> list[str]:
        return self._filter_images(label_tag, is_labelled=False)

    def status(self) -> dict[str, Any]:
        return protocol.get_status(self._services)

    def json(self) -> Any:
        return json.loads(self._listing_encoder.encode())

    def datalist(self) -> list[dict[str, Any]]:
        return protocol.list_training_data(self._services)

    def get_image_uri(self, image_id: str) -> str:
        return str(self._cases.get_reference_file(image_id))

    def get_image(self, image_id: str, params: object = None) -> BinaryIO:
        return self._cases.get_reference_file(image_id).open("rb")

    def get_image_info(self, image_id: str) -> dict[str, Any]:
        return protocol.describe_image(self._services, image_id)

    def update_image_info(self, image_id: str, info: dict[str, Any]) -> None:
        self._cases.update_client_metadata(image_id, info)

    def add_image(self, image_id: str, image_filename: str, image_info: dict[str, Any]) -> str:
        with Path(image_filename).open("rb") as file:
            self._cases.upload_case(image_id, [Upload(image_filename, file)])
        self.update_image_info(image_id, image_info)
        return image_id

    def get_labels_by_image_id(self, image_id: str) -> dict[str, str]:
        return dict.fromkeys(self._labels.list_tags(image_id), image_id)

    def get_label_by_image_id(self, image_id: str, tag: str) -> str:
        return self.get_labels_by_image_id(image_id).get(tag, "")

    def get_label_uri(self, label_id: str, label_tag: str) -> str:
        return str(self._labels.get_label_file(label_id, label_tag))

    def get_label(self, label_id: str, label_tag: str, params: object = None) -> BinaryIO:
        return self._labels.get_label_file(label_id, label_tag).open("rb")

    def get_label_info(self, label_id: str, label_tag: str) -> dict[str, Any]:
        return protocol.describe_label(self._services, label_id, label_tag)

    def save_label(
        self, image_id: str, label_filename: str, label_tag: str, label_info: dict[str, Any]
    ) -> str:
        with Path(label_filename).open("rb") as file:
            return self._labels.save_label(
                image_id,
                Upload(label_filename, file),
                tag=label_tag,
                names=list(map(LabelInfo.model_validate, label_info.get("label_info", []))),
                status=Status(label_info.get("status", Status.SUBMITTED)),
                author=label_info.get("user", DEFAULT_AUTHOR),
                base=label_info.get("base"),
            )

    def _reject_operation(self, *arguments: object) -> NoReturn:
        raise NeuroSegError(
            "This datastore does not support modifying, removing or exporting data."
        )

    set_name = set_description = update_label_info = _reject_operation
    remove_image = remove_label = get_dataset_archive = _reject_operation

    def _filter_images(self, tag: str | None, *, is_labelled: bool) -> list[str]:
        if tag in (None, FINAL_TAG):
            return self._cases.list_case_ids(is_labelled=is_labelled)
        cases = self._labels.get_listing().cases
        return [case.id for case in cases if (tag in case.versions) == is_labelled]
