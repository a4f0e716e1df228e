// The first work on a device, which takes a layer's one-time costs out of the workload's own figures.
layout(binding = 0) buffer Data { uint data[]; };

void main()
{
    data[data[0]] = 0;
}
