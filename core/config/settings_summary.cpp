#include "core/config/settings_summary.h"
