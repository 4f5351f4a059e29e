#pragma once

#include <QProxyStyle>

namespace yarnscope {

/// Fusion without its gradients and frames: flat fills, thin dividers and one accent.
class FlatStyle : public QProxyStyle {
public:
    FlatStyle();

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override;
};

} // namespace yarnscope
