#include "core/formats/rest/parse/reply_tree.h"
#include "core/formats/text_scan.h"
#include "core/model/text.h"

#include <simdjson.h>

#include <algorithm>

namespace yarnscope::reply {
namespace {

/// simdjson's on-demand parser keeps repeated keys and leaves bare words such as INF to us, as Hadoop's JSON needs.
class JsonWalk {
public:
    JsonWalk(std::string_view text, TreeBuilder& builder) : m_text(text), m_counted(m_text.data()), m_builder(builder)
    {
    }

    void run()
    {
        const std::string_view whole = trimmed(std::string_view(m_text));
        if (const std::optional<std::size_t> end = endOfJsonValue(whole); !end) {
            m_builder.refuse(lineAt(whole.data() + whole.size()),
                             phrase("Replies", "The JSON ends before its brackets close: the reply was cut short."));
        } else if (*end < whole.size()) {
            m_builder.refuse(lineAt(whole.data() + *end), phrase("Replies", "Text follows the end of the JSON."));
        }
        if (const simdjson::error_code error = m_parser.iterate(m_text).get(m_document)) {
            m_builder.refuse(1, error == simdjson::UTF8_ERROR
                                    ? phrase("Replies", "The reply is not valid UTF-8.")
                                    : phrase("Replies", "This is not valid JSON: a string holds a line break or "
                                                        "another control character."));
        }
        if (whole.starts_with('[')) {
            addMembers({}, checked(m_document.get_array()), 1);
        } else {
            addFields(checked(m_document.get_object()));
        }
    }

private:
    template <class Value>
    Value checked(simdjson::simdjson_result<Value> result)
    {
        Value value;
        if (std::move(result).get(value) != simdjson::SUCCESS) {
            const char* place = nullptr;
            const bool known = m_document.current_location().get(place) == simdjson::SUCCESS;
            m_builder.refuse(known ? lineAt(place) : m_line,
                             phrase("Replies", "This is not valid JSON: a comma, colon, quote or bracket is missing or "
                                               "out of place."));
        }
        return value;
    }

    int lineAt(const char* place)
    {
        if (place > m_counted) {
            m_line += static_cast<int>(std::count(m_counted, place, '\n'));
            m_counted = place;
        }
        return m_line;
    }

    void addFields(simdjson::ondemand::object object)
    {
        for (auto entry : object) {
            simdjson::ondemand::field field = checked(std::move(entry));
            const std::string_view name = checked(field.unescaped_key());
            add(name, field.value(), false);
        }
    }

    void addMembers(std::string_view name, simdjson::ondemand::array array, int line)
    {
        bool empty = true;
        for (auto member : array) {
            add(name, checked(member), true);
            empty = false;
        }
        if (empty) {
            m_builder.addNull(name, line);
        }
    }

    void add(std::string_view name, simdjson::ondemand::value value, bool inArray)
    {
        const std::string_view token = value.raw_json_token();
        const int line = lineAt(std::to_address(token.begin()));
        if (token.starts_with('[') && !inArray) {
            addMembers(name, checked(value.get_array()), line);
        } else if (token.starts_with('[')) {
            m_builder.open(name, line);
            addMembers({}, checked(value.get_array()), line);
            m_builder.close();
        } else if (token.starts_with('{')) {
            m_builder.open(name, line);
            addFields(checked(value.get_object()));
            m_builder.close();
        } else if (token.starts_with('"')) {
            m_builder.open(name, line);
            // Half of a surrogate pair in one application's name must not cost the whole reply.
            std::string_view text;
            m_builder.close(value.get_string().get(text) == simdjson::SUCCESS ? text
                                                                              : token.substr(1, token.rfind('"') - 1));
        } else {
            addWord(name, trimmed(token), line);
        }
    }

    void addWord(std::string_view name, std::string_view word, int line)
    {
        if (word == "null") {
            m_builder.addNull(name, line);
        } else if (word.empty() || word.find_first_of(",:]}") == 0) {
            m_builder.refuse(line, phrase("Replies", "This is not valid JSON: a value is missing."));
        } else {
            m_builder.open(name, line);
            m_builder.close(word);
        }
    }

    simdjson::padded_string m_text;
    simdjson::ondemand::parser m_parser;
    simdjson::ondemand::document m_document;
    const char* m_counted;
    int m_line = 1;
    TreeBuilder& m_builder;
};

} // namespace

void buildFromJson(std::string_view text, TreeBuilder& builder)
{
    JsonWalk(text, builder).run();
}

} // namespace yarnscope::reply
