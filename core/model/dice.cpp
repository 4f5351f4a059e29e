#include "core/model/dice.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace yarnscope::simulated {

double Dice::fraction() const
{
    return (static_cast<double>(m_key >> 12U) + 0.5) * 0x1p-52;
}

double Dice::standardNormal() const
{
    return std::sqrt(-2 * std::log(of(1).fraction())) * std::cos(2 * std::numbers::pi * of(2).fraction());
}

double Dice::draw(const Distribution& distribution) const
{
    double value = distribution.mean;
    switch (distribution.shape) {
    case Distribution::Shape::Fixed:
        break;
    case Distribution::Shape::Uniform:
        value = distribution.least + (fraction() * (distribution.most - distribution.least));
        break;
    case Distribution::Shape::Normal:
        value += distribution.deviation * standardNormal();
        break;
    case Distribution::Shape::LogNormal:
        if (distribution.mean > 0) {
            const double spread = distribution.deviation / distribution.mean;
            const double variance = std::log1p(spread * spread);
            value *= std::exp((std::sqrt(variance) * standardNormal()) - (variance / 2));
        }
        break;
    case Distribution::Shape::Exponential:
        value *= -std::log(fraction());
        break;
    }
    return std::clamp(value, distribution.least, distribution.most);
}

Millis Dice::drawTime(const Distribution& distribution) const
{
    return Millis(std::llround(draw(distribution)));
}

std::int32_t Dice::drawCount(const Distribution& distribution) const
{
    // Rounding would give the two ends of a range only half their chance.
    const double value = distribution.shape == Distribution::Shape::Uniform
                             ? std::floor(draw(Distribution::uniform(distribution.least, distribution.most + 1)))
                             : std::round(draw(distribution));
    return static_cast<std::int32_t>(std::min<double>(value, std::numeric_limits<std::int32_t>::max()));
}

} // namespace yarnscope::simulated
