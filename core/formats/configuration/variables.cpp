#include "core/formats/configuration/assignments.h"

namespace yarnscope {
namespace {

/// Hadoop's limit for one value. It also ends cycles.
constexpr int mostSubstitutions = 20;

struct VariableUse {
    std::size_t start;
    std::size_t length;
    std::string name;
};

/// The first ${name} that holds no further one.
std::optional<VariableUse> findVariable(std::string_view value)
{
    for (std::size_t start = value.find("${"); start != std::string_view::npos; start = value.find("${", start + 2)) {
        const std::size_t end = value.find_first_of("}$ ", start + 2);
        if (end != std::string_view::npos && end > start + 2 && value[end] == '}') {
            return VariableUse{start, end + 1 - start, std::string(value.substr(start + 2, end - start - 2))};
        }
    }
    return std::nullopt;
}

class VariableSubstitution {
public:
    explicit VariableSubstitution(Configuration& configuration)
        : m_raw(configuration.properties), m_notices(configuration.notices)
    {
    }

    Result<> expand(const std::string& key, Property& property)
    {
        for (int substitutions = 0; const auto use = findVariable(property.value); ++substitutions) {
            if (substitutions == mostSubstitutions) {
                property.value = m_raw.at(key).value;
                if (!concernsScheduling(key)) {
                    break;
                }
                return failure(property.origin, phrase("Configuration", "%1 needs more than %2 substitutions of "
                                                                        "${...}, or its variables refer to each other.")
                                                    .arg(key)
                                                    .arg(mostSubstitutions));
            }
            const std::optional<std::string_view> replacement = lookUp(use->name, key, property.origin);
            if (!replacement) {
                break;
            }
            m_insertedBytes += replacement->size();
            if (m_insertedBytes > maxConfigurationBytes) {
                return failure(property.origin,
                               phrase("Configuration", "The variables expand to more than the limit of %1 MiB.")
                                   .arg(maxConfigurationBytes >> 20U));
            }
            property.value.replace(use->start, use->length, *replacement);
        }
        return {};
    }

private:
    std::optional<std::string_view> lookUp(std::string_view name, const std::string& key, const Origin& origin)
    {
        if (const auto defined = m_raw.find(name); defined != m_raw.end()) {
            return defined->second.value;
        }
        // ${env.NAME:-fallback} means the ResourceManager's environment, which is not ours.
        const std::size_t dash = name.starts_with("env.") ? name.find('-') : std::string_view::npos;
        const bool hasFallback = dash != std::string_view::npos;
        if (concernsScheduling(key)) {
            Phrase text = hasFallback ? phrase("Configuration", "%1 takes the fallback of ${%2}, since the "
                                                                "ResourceManager's environment is not known.")
                                      : phrase("Configuration", "%1 refers to ${%2}, which none of the files defines.");
            m_notices.push_back({origin, std::move(text).arg(key).arg(std::string(name))});
        }
        return hasFallback ? std::optional(name.substr(dash + 1)) : std::nullopt;
    }

    Properties m_raw;
    std::vector<Notice>& m_notices;
    std::size_t m_insertedBytes = 0;
};

} // namespace

Result<> substituteVariables(Configuration& configuration)
{
    VariableSubstitution substitution(configuration);
    for (auto& [key, property] : configuration.properties) {
        if (auto expanded = substitution.expand(key, property); !expanded) {
            return expanded;
        }
    }
    return {};
}

} // namespace yarnscope
