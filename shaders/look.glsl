// The parameters of one draw call, as ParticleUniforms in native/render/particles.cpp lays them out.
#define VIEW mat4(u[0], u[1], u[2], u[3])
#define PROJECTION mat4(u[4], u[5], u[6], u[7])
#define HEIGHT u[8].x
#define LINEAR (u[8].y > 0.)
#define LOG_DEPTH u[8].z
#define LIGHT_ALPHA u[8].w
#define GAIN u[9].x
#define LARGEST_SIZE u[9].y
#define LARGEST_WIDTH u[9].z
#define POINTS int(u[9].w)
#define SPRITE int(u[10].x)
#define ADDITIVE (u[10].y > 0.)
#define FACES_UP (u[10].z > 0.)
#define INTENSITY u[10].w
#define PROPORTIONS u[11].xy
#define STRETCH u[11].z
#define TUMBLE u[11].w
#define FLICKER u[12].x
#define FLICKER_RATE u[12].y
#define RANDOM_START u[12].z
#define GRID u[13].xy
#define FRAMES u[13].z
#define FPS u[13].w
#define HAS_SIZE (u[14].x > 0.)
#define HAS_COLOR (u[14].y > 0.)
#define HAS_ROTATION (u[14].z > 0.)

// In the order of Look::Sprite. A ribbon takes the place of `none`.
#define GLOW 0
#define DISC 1
#define SQUARE 2
#define STAR 3
#define RING 4
#define SMOKE 5
#define RIBBON 6
#define IMAGE 7
