#version 300 es
// The start of every shader.
precision highp float;
precision highp int;

uniform highp sampler2D first, second;
