in vec3 position;
in vec3 normal;
in vec3 anchor;
in vec4 first_edges;
in vec4 last_edges;
in vec2 letter;
in float sticker;

uniform mat4 still;   /* from the puzzle to the camera */
uniform mat4 turning; /* the same for the layers that turn */
uniform vec3 axis;
uniform vec2 slab; /* the depths between which they lie */
uniform vec4 lens; /* the scale of X, Y and Z, and 1 / the eye's distance */
uniform vec3 palette[COLORS];
uniform float inks[COLORS];
uniform sampler2D colors;

out vec3 v_normal;
out vec3 v_halfway;
out vec4 v_first_edges;
out vec4 v_last_edges;
flat out vec3 v_color;
#ifdef LETTERS
out vec2 v_letter;
flat out vec2 v_glyph;
#endif

void
main ()
{
  float depth = dot (anchor, axis);
  mat4 transform = depth > slab.x && depth < slab.y ? turning : still;
  vec3 point = (transform * vec4 (position, 1.0)).xyz;
  int index = max (int (sticker), 0);
  ivec2 texel = ivec2 (index % COLORS_WIDTH, index / COLORS_WIDTH);
  int code = int (texelFetch (colors, texel, 0).r * 255.0 + 0.5);
  int color = code % COLORS;

  v_normal = (transform * vec4 (normal, 0.0)).xyz;
  v_halfway = normalize (normalize (vec3 (0.0, 0.0, 1.0) - 2.0 * lens.w * point) + LIGHT);
  v_first_edges = first_edges;
  v_last_edges = last_edges;
  v_color = code < COLORS ? palette[color] : 0.25 * palette[color] + 0.16;
#ifdef LETTERS
  v_letter = letter;
  v_glyph = vec2 (float (color), inks[color]);
#endif
  gl_Position = vec4 (point * lens.xyz, 1.0 - point.z * lens.w);
}
