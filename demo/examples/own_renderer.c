// Draws a flock from above with the game's own shader, straight from Throng's vertex buffer.
//   own_renderer                 runs until the window is closed
//   own_renderer PICTURE.ppm     saves the tenth simulated second, and exits
#include "window.h"

#include <throng/throng.h>

enum { PIXELS = 640, PICTURE_TICK = 600 };

static const char vertex_shader[] =
    "#version 330 core\n"
    "layout(location = 0) in ivec3 position;\n"
    "layout(location = 1) in ivec3 last_step;\n"
    "layout(location = 2) in vec4 heading;\n"
    "layout(location = 3) in uint state;\n"
    "uniform vec3 origin;\n"
    "uniform float position_unit, step_unit, blend;\n"
    "uniform mat4 camera;\n"
    "const vec2 dart[3] = vec2[](vec2(0.3, 0), vec2(-0.3, 0.1), vec2(-0.3, -0.1));\n"
    "void main() {\n"
    "    vec3 centre = origin + vec3(position) * position_unit\n"
    "                - vec3(last_step) * step_unit * (1.0 - blend);\n"
    "    vec3 forward = heading.xyz, right = cross(forward, vec3(0, 1, 0));\n"
    "    vec2 corner = state == 255u ? vec2(0) : dart[gl_VertexID]; // 255 is gone\n"
    "    gl_Position = camera * vec4(centre + forward * corner.x + right * corner.y, 1);\n"
    "}\n";

static const char fragment_shader[] = "#version 330 core\n"
                                      "out vec4 colour;\n"
                                      "void main() { colour = vec4(0.8, 0.9, 1, 1); }\n";

static void attach(GLuint program, GLenum stage, const char *source) {
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &source, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

static GLuint prepare_drawing(void) {
    GLuint program = glCreateProgram(), vertex_array;
    attach(program, GL_VERTEX_SHADER, vertex_shader);
    attach(program, GL_FRAGMENT_SHADER, fragment_shader);
    glLinkProgram(program);
    glUseProgram(program);
    const float from_above[16] = {0.05f, 0, 0, 0, 0, 0, -0.05f, 0, 0, -0.05f, 0, 0, 0, 0, 0, 1};
    glUniformMatrix4fv(glGetUniformLocation(program, "camera"), 1, GL_FALSE, from_above);
    glGenVertexArrays(1, &vertex_array);
    glBindVertexArray(vertex_array);
    glClearColor(0.02f, 0.15f, 0.3f, 1);
    return program;
}

static void bind_attribute(const throng_world *world, GLuint location, throng_attribute_name name) {
    throng_attribute a = throng_get_attribute(world, name);
    const void *offset = (const void *)(uintptr_t)a.offset; // NOLINT(performance-no-int-to-ptr)
    if (a.normalized)
        glVertexAttribPointer(location, a.components, a.gl_type, GL_TRUE, (int)a.stride, offset);
    else
        glVertexAttribIPointer(location, a.components, a.gl_type, (int)a.stride, offset);
    glVertexAttribDivisor(location, 1);
    glEnableVertexAttribArray(location);
}

static void draw(const throng_world *world, GLuint program) {
    throng_view view = throng_get_view(world);
    glBindBuffer(GL_ARRAY_BUFFER, view.gl_buffer);
    bind_attribute(world, 0, THRONG_ATTRIBUTE_POSITION);
    bind_attribute(world, 1, THRONG_ATTRIBUTE_STEP);
    bind_attribute(world, 2, THRONG_ATTRIBUTE_HEADING);
    bind_attribute(world, 3, THRONG_ATTRIBUTE_STATE);
    glUniform3f(glGetUniformLocation(program, "origin"), (float)view.origin.x, (float)view.origin.y,
                (float)view.origin.z);
    glUniform1f(glGetUniformLocation(program, "position_unit"), (float)view.position_unit);
    glUniform1f(glGetUniformLocation(program, "step_unit"), (float)view.step_unit);
    glUniform1f(glGetUniformLocation(program, "blend"), (float)view.blend);
    glClear(GL_COLOR_BUFFER_BIT);
    glDrawArraysInstanced(GL_TRIANGLES, 0, 3, (int)view.count);
}

static bool start_flock(throng_world *world) {
    throng_species_def fish = throng_default_species_def(THRONG_SWIM);
    fish.name = "fish";
    throng_command spawn = throng_default_command(THRONG_SPAWN);
    spawn.count = 2000;
    throng_device_def device = throng_default_device_def();
    device.gl_loader = find_gl_function;
    return !(throng_add_species(world, &fish, &spawn.species) || throng_send(world, &spawn, NULL) ||
             throng_world_start(world, &device));
}

static bool play(throng_world *world, GLFWwindow *window, GLuint program) {
    for (double before = glfwGetTime(); !glfwWindowShouldClose(window); glfwPollEvents()) {
        double now = glfwGetTime();
        if (throng_begin_frame(world, now - before) || throng_collect(world)) return false;
        before = now;
        fill_window(window);
        draw(world, program);
        glfwSwapBuffers(window);
    }
    return true;
}

static bool take_picture(throng_world *world, GLFWwindow *window, GLuint program,
                         const char *path) {
    if (throng_run_ticks(world, PICTURE_TICK)) return false;
    draw(world, program);
    return save_picture(window, path);
}

int main(int argc, char **argv) {
    GLFWwindow *window = open_window("Throng", PIXELS, PIXELS);
    if (!window) return 1;
    glfwSetWindowAspectRatio(window, 1, 1);
    GLuint program = prepare_drawing();

    throng_world *world = NULL;
    throng_world_def def = throng_default_world_def();
    def.min = (throng_vec3){-20, 0, -20};
    def.max = (throng_vec3){20, 6, 20};
    bool done =
        throng_world_create(&def, &world, NULL) == THRONG_OK && start_flock(world) &&
        (argc > 1 ? take_picture(world, window, program, argv[1]) : play(world, window, program));
    if (!done) fprintf(stderr, "%s\n", throng_world_message(world));

    throng_world_destroy(world); // while its context is still current
    glfwTerminate();
    return !done;
}
