#pragma once

#include "app/arguments.h"
#include "app/window/layouts.h"
#include "core/model/result.h"
#include "core/session/moment_text.h"
#include "core/session/whatif/question.h"
#include "widgets/common/theme.h"

#include <QSize>

namespace yarnscope {

/// --screenshot, --at, --select, --from, --layout, --round, --step, --theme and --size.
class WindowOptions {
    Q_DECLARE_TR_FUNCTIONS(WindowOptions)

public:
    struct Values {
        std::optional<QString> screenshot;
        std::optional<GivenTime> at;
        std::optional<std::string> select;
        std::optional<GivenTime> from;
        std::optional<Layout> layout;
        std::optional<std::string> round;
        std::string step;
        std::optional<ThemeKind> theme;
        std::optional<QSize> size;
        /// If there are any, the screenshot is of the What if window.
        std::vector<whatif::Question::Setting> whatIf;
    };

    void addTo(Arguments& arguments);
    [[nodiscard]] Result<Values> read() const;

private:
    std::optional<std::string> m_screenshot;
    std::optional<std::string> m_at;
    std::optional<std::string> m_select;
    std::optional<std::string> m_from;
    std::optional<std::string> m_layout;
    std::optional<std::string> m_round;
    std::optional<std::string> m_step;
    std::optional<std::string> m_theme;
    std::optional<std::string> m_size;
    std::vector<std::string> m_whatIf;
    std::vector<std::string> m_varied;
};

} // namespace yarnscope
