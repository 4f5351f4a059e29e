#pragma once

#include <cstdint>
#include <limits>

namespace yarnscope {

/// A number that may vary from one draw to the next. Lengths of time are in milliseconds.
struct Distribution {
    enum class Shape : std::uint8_t { Fixed, Uniform, Normal, LogNormal, Exponential };

    Shape shape = Shape::Fixed;
    double mean = 0;
    /// Normal and log-normal only: the standard deviation of the values themselves.
    double deviation = 0;
    /// The range of a uniform distribution. Other shapes are cut off here.
    double least = 0;
    double most = std::numeric_limits<double>::infinity();

    static constexpr Distribution fixed(double value) { return {.mean = value}; }

    static constexpr Distribution uniform(double least, double most)
    {
        return {.shape = Shape::Uniform, .mean = (least + most) / 2, .least = least, .most = most};
    }

    friend bool operator==(const Distribution&, const Distribution&) = default;
};

} // namespace yarnscope
