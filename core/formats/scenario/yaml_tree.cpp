#include "core/formats/scenario/yaml_tree.h"

#include "core/formats/input_fault.h"

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <map>
#include <optional>
#include <set>
#include <sstream>

namespace yarnscope {
namespace {

/// Builds the tree from the parser's events, where the limits can be kept before any memory is spent.
class YamlTreeBuilder : public YAML::EventHandler {
public:
    explicit YamlTreeBuilder(std::string file) : m_file(std::move(file)) {}

    [[nodiscard]] std::shared_ptr<const YamlTree> root() const
    {
        return m_root ? m_root : std::make_shared<const YamlTree>();
    }

    void OnDocumentStart(const YAML::Mark&) override {}
    void OnDocumentEnd() override {}

    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override
    {
        open(YamlTree::Kind::Empty, mark, anchor);
        close();
    }

    void OnScalar(const YAML::Mark& mark, const std::string&, YAML::anchor_t anchor, const std::string& text) override
    {
        open(YamlTree::Kind::Text, mark, anchor);
        m_open.back().tree->text = text;
        m_open.back().extent.bytes = text.size();
        close();
    }

    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override
    {
        const auto found = m_anchored.find(anchor);
        if (found == m_anchored.end()) {
            refuseInput({m_file, mark.line + 1, mark.column + 1},
                        phrase("Scenario", "An alias cannot stand inside the value that it names."));
        }
        attach(found->second);
    }

    void OnSequenceStart(const YAML::Mark& mark, const std::string&, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value) override
    {
        open(YamlTree::Kind::List, mark, anchor);
    }

    void OnSequenceEnd() override { close(); }

    void OnMapStart(const YAML::Mark& mark, const std::string&, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value) override
    {
        open(YamlTree::Kind::Map, mark, anchor);
    }

    void OnMapEnd() override
    {
        resolveKeys(*m_open.back().tree);
        close();
    }

private:
    struct Extent {
        std::size_t values = 1;
        std::size_t bytes = 0;
        std::size_t depth = 1;
    };

    struct Part {
        std::shared_ptr<YamlTree> tree;
        YAML::anchor_t anchor = YAML::NullAnchor;
        Extent extent;
    };

    [[nodiscard]] Origin originOf(const YamlTree& tree) const { return {m_file, tree.line, tree.column}; }

    void checkDepth(std::size_t depth, const YamlTree& tree) const
    {
        if (depth > maxYamlDepth) {
            refuseInput(originOf(tree),
                        phrase("Scenario", "Values are nested more than %1 levels deep.").arg(maxYamlDepth));
        }
    }

    void open(YamlTree::Kind kind, const YAML::Mark& mark, YAML::anchor_t anchor)
    {
        m_open.push_back({std::make_shared<YamlTree>(YamlTree{kind, mark.line + 1, mark.column + 1}), anchor});
        checkDepth(m_open.size(), *m_open.back().tree);
    }

    void close()
    {
        const Part part = std::move(m_open.back());
        m_open.pop_back();
        if (part.anchor != YAML::NullAnchor) {
            m_anchored[part.anchor] = part;
        }
        if (!m_open.empty()) {
            attach(part);
        } else if (!m_root) {
            m_root = part.tree;
        } else if (part.tree->kind != YamlTree::Kind::Empty) {
            refuseInput(originOf(*part.tree), phrase("Scenario", "A second YAML document starts here; keep to one."));
        }
    }

    void attach(const Part& part)
    {
        Part& parent = m_open.back();
        parent.tree->children.push_back(part.tree);
        parent.extent.values += part.extent.values;
        parent.extent.bytes += part.extent.bytes;
        parent.extent.depth = std::max(parent.extent.depth, part.extent.depth + 1);
        checkDepth(parent.extent.depth, *parent.tree);
        if (parent.extent.values > maxYamlValues || parent.extent.bytes > maxYamlExpandedBytes) {
            refuseInput(originOf(*parent.tree),
                        phrase("Scenario", "With its aliases written out, this has more than %L1 values or %2 MiB.")
                            .arg(maxYamlValues)
                            .arg(maxYamlExpandedBytes >> 20U));
        }
    }

    void resolveKeys(YamlTree& map) const
    {
        std::vector<std::shared_ptr<const YamlTree>> resolved;
        std::vector<std::shared_ptr<const YamlTree>> bases;
        std::set<std::string_view> keys;
        for (std::size_t at = 0; at + 1 < map.children.size(); at += 2) {
            const auto& key = map.children[at];
            const auto& value = map.children[at + 1];
            if (key->kind != YamlTree::Kind::Text) {
                refuseInput(originOf(*key), phrase("Scenario", "A key must be plain text."));
            }
            if (!keys.insert(key->text).second) {
                refuseInput(originOf(*key), phrase("Scenario", "“%1” is given twice.").arg(key->text));
            }
            if (key->text == "<<") {
                bases = value->kind == YamlTree::Kind::List ? value->children : std::vector{value};
            } else {
                resolved.insert(resolved.end(), {key, value});
            }
        }
        for (const auto& base : bases) {
            if (base->kind != YamlTree::Kind::Map) {
                refuseInput(originOf(map), phrase("Scenario", "“<<” can only merge in keys with values."));
            }
            for (std::size_t at = 0; at < base->children.size(); at += 2) {
                if (keys.insert(base->children[at]->text).second) {
                    resolved.insert(resolved.end(), {base->children[at], base->children[at + 1]});
                }
            }
        }
        map.children = std::move(resolved);
    }

    std::string m_file;
    std::vector<Part> m_open;
    std::map<YAML::anchor_t, Part> m_anchored;
    std::shared_ptr<const YamlTree> m_root;
};

/// Looks at the line of a syntax error and the one before. Such characters are invisible, and the parser's own message
/// does not mention them.
std::optional<int> lineWithFalseSpace(const std::string& text, int faultyLine)
{
    std::istringstream lines(text);
    std::string line;
    for (int number = 1; number <= faultyLine && std::getline(lines, line); ++number) {
        const std::size_t indent = line.find_first_not_of(' ');
        const bool tabbed = indent != std::string::npos && line[indent] == '\t';
        if (number + 1 >= faultyLine && (tabbed || line.find("\u00a0") != std::string::npos)) {
            return number;
        }
    }
    return std::nullopt;
}

} // namespace

Result<std::shared_ptr<const YamlTree>> parseYaml(const std::string& text, const std::string& file)
{
    if (text.size() > maxYamlBytes) {
        return failure({file}, phrase("Scenario", "A scenario may be up to %1 MiB long.").arg(maxYamlBytes >> 20U));
    }
    try {
        return catchingFaults([&] {
            std::istringstream stream(text);
            YAML::Parser parser(stream);
            YamlTreeBuilder builder(file);
            // On a stray comma the parser yields empty documents without end.
            constexpr int mostDocuments = 4;
            for (int documents = 0; parser.HandleNextDocument(builder); ++documents) {
                if (documents == mostDocuments) {
                    refuseInput({file}, phrase("Scenario", "This is not one YAML document; look for a stray comma."));
                }
            }
            return builder.root();
        });
    } catch (const YAML::Exception& fault) {
        if (const auto line = lineWithFalseSpace(text, fault.mark.line + 1)) {
            return failure({file, *line}, phrase("Scenario", "This is not valid YAML: a tab or a no-break space stands "
                                                             "where only ordinary spaces may."));
        }
        return failure({file, fault.mark.line + 1, fault.mark.column + 1},
                       phrase("Scenario", "This is not valid YAML: %1.").arg(fault.msg));
    }
}

} // namespace yarnscope
