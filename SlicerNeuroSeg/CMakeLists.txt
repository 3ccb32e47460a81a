set(MODULE_NAME NeuroSeg)

set(MODULE_PYTHON_SCRIPTS
  NeuroSeg.py
  NeuroSegLib/__init__.py
  NeuroSegLib/client/__init__.py
  NeuroSegLib/client/api.py
  NeuroSegLib/client/case_records.py
  NeuroSegLib/client/connection.py
  NeuroSegLib/client/inference_records.py
  NeuroSegLib/client/learning_records.py
  NeuroSegLib/client/local_server.py
  NeuroSegLib/client/transport.py
  NeuroSegLib/controller/__init__.py
  NeuroSegLib/controller/approval.py
  NeuroSegLib/controller/autosave.py
  NeuroSegLib/controller/inference.py
  NeuroSegLib/controller/jobs.py
  NeuroSegLib/controller/loading.py
  NeuroSegLib/controller/overlays.py
  NeuroSegLib/controller/review_controller.py
  NeuroSegLib/controller/saving.py
  NeuroSegLib/controller/transfers.py
  NeuroSegLib/errors.py
  NeuroSegLib/host.py
  NeuroSegLib/images.py
  NeuroSegLib/panels/__init__.py
  NeuroSegLib/panels/candidates.py
  NeuroSegLib/panels/cases.py
  NeuroSegLib/panels/connect.py
  NeuroSegLib/panels/learning.py
  NeuroSegLib/panels/learning_text.py
  NeuroSegLib/panels/main.py
  NeuroSegLib/panels/panel.py
  NeuroSegLib/panels/review.py
  NeuroSegLib/panels/segment.py
  NeuroSegLib/panels/widgets.py
  NeuroSegLib/review/__init__.py
  NeuroSegLib/review/candidates.py
  NeuroSegLib/review/case_download.py
  NeuroSegLib/review/comparison.py
  NeuroSegLib/review/drafts.py
  NeuroSegLib/review/edit_state.py
  NeuroSegLib/review/label_origin.py
  NeuroSegLib/review/review_state.py
  NeuroSegLib/review/slice_profile.py
  NeuroSegLib/review/uncertainty.py
  NeuroSegLib/review/version_text.py
  NeuroSegLib/scene/__init__.py
  NeuroSegLib/scene/edit_session.py
  NeuroSegLib/scene/layout.py
  NeuroSegLib/scene/open_case.py
  NeuroSegLib/scene/segmentation.py
  NeuroSegLib/scene/views.py
  NeuroSegLib/scene/volumes.py
  NeuroSegLib/self_test.py
  NeuroSegLib/tasks.py
  )

set(MODULE_PYTHON_RESOURCES
  Resources/Icons/NeuroSeg.png
  Resources/UI/Candidates.ui
  Resources/UI/Cases.ui
  Resources/UI/Connect.ui
  Resources/UI/Learning.ui
  Resources/UI/Main.ui
  Resources/UI/Review.ui
  Resources/UI/Segment.ui
  )

slicerMacroBuildScriptedModule(
  NAME ${MODULE_NAME}
  SCRIPTS ${MODULE_PYTHON_SCRIPTS}
  RESOURCES ${MODULE_PYTHON_RESOURCES}
  WITH_GENERIC_TESTS
  )

if(BUILD_TESTING)
  slicer_add_python_unittest(SCRIPT ${MODULE_NAME}.py)
endif()
