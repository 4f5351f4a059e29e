// Writes the texts of the bundled examples and lessons as C++, because lupdate reads no YAML.

#include "core/formats/inputs/examples.h"
#include "core/formats/inputs/inputs.h"
#include "core/model/lesson.h"

#include <fstream>
#include <iomanip>

int main(int count, char** arguments)
{
    using namespace yarnscope;
    if (count != 2) {
        return 2;
    }
    std::ofstream out(arguments[1]);
    const auto write = [&](const Example& example, const std::string& text) {
        out << "//: " << example.name << "\nQT_TRANSLATE_NOOP(\"Lessons\", " << std::quoted(text) << ");\n";
    };
    for (const Example& example : bundledExamples()) {
        write(example, example.title);
        write(example, example.description);
    }
    for (const Example& example : bundledLessons()) {
        const Result<LoadedInputs> inputs = loadInputs({.example = example.name});
        if (!inputs) {
            return 1;
        }
        const Lesson& lesson = *inputs->scenario->lesson;
        std::vector texts{example.title, example.description, lesson.introduction};
        for (const LessonStop& stop : lesson.stops) {
            texts.insert(texts.end(), {stop.question, stop.answer});
        }
        texts.insert(texts.end(), {lesson.challenge->task, lesson.challenge->answer});
        for (const std::string& text : texts) {
            write(example, text);
        }
    }
    return out.flush() ? 0 : 1;
}
