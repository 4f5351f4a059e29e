// Writes the texts of the bundled lessons as C++, because lupdate reads no YAML.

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
            out << "//: " << example.name << "\nQT_TRANSLATE_NOOP(\"Lessons\", " << std::quoted(text) << ");\n";
        }
    }
    return out.flush() ? 0 : 1;
}
