#version 460
layout(location = 0) in vec2 corner;
layout(location = 1) in vec2 center;

void main()
{
    gl_Position = vec4(center + corner / 8, 0, 1);
}
