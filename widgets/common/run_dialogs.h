#pragma once

class QDialog;

namespace yarnscope {

class Session;

/// Closes the dialog and all that is open over it, and deletes it as soon as that is safe.
void dismiss(QDialog& dialog);

/// For a dialog about the open run. Another may finish loading behind it, and is not the one that the user meant.
void closeWithRun(QDialog& dialog, const Session& session);

} // namespace yarnscope
