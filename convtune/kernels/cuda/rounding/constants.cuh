// The constants of round_tf32.cu. convtune puts a kernel's own values in place of these.
#pragma once

constexpr int kThreads = 256;
