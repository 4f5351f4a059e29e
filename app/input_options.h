#pragma once

#include "app/arguments.h"
#include "core/formats/inputs/inputs.h"

namespace yarnscope {

/// INPUT..., --example, --nodes, --set, --seed, --until and --hadoop, for the commands that simulate.
class InputOptions {
    Q_DECLARE_TR_FUNCTIONS(InputOptions)

public:
    /// `inputHelp` says what the command takes as INPUT.
    void addTo(Arguments& arguments, const QString& inputHelp);

    [[nodiscard]] InputRequest request() const;
    /// Whether nothing was given that a run could be made from.
    [[nodiscard]] bool isEmpty() const { return m_files.empty() && !m_example && !m_nodes && m_settings.empty(); }

private:
    std::vector<std::string> m_files;
    std::optional<std::string> m_example;
    std::optional<std::string> m_nodes;
    std::vector<std::string> m_settings;
    std::optional<std::string> m_seed;
    std::optional<std::string> m_until;
    std::optional<std::string> m_hadoop;
};

} // namespace yarnscope
