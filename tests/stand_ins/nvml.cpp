// The calls of NVML that the monitor makes, for one GPU that is busy and starved by turns.
#include <cstdio>

extern "C" {

int nvmlInit_v2() { return 0; }
int nvmlShutdown() { return 0; }

int nvmlDeviceGetCount_v2(unsigned* count) {
    *count = 1;
    return 0;
}

int nvmlDeviceGetHandleByIndex_v2(unsigned /*index*/, void** device) {
    static unsigned readings = 0;
    *device = &readings;
    return 0;
}

int nvmlDeviceGetName(void* /*device*/, char* name, unsigned length) {
    return std::snprintf(name, length, "Stand-in GPU") > 0 ? 0 : 1;
}

int nvmlDeviceGetUtilizationRates(void* device, unsigned* gpuAndMemory) {
    gpuAndMemory[0] = (*static_cast<unsigned*>(device))++ % 2 == 0 ? 95 : 20;
    gpuAndMemory[1] = 0;
    return 0;
}
}
