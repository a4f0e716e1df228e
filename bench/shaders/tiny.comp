// As little as a command can do.
layout(constant_id = 0) const uint increment = 1;
layout(binding = 0) buffer Data { uint data[]; };
layout(push_constant) uniform Push { uint at; };

void main()
{
    data[at] = at + increment;
}
