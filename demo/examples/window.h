// A GLFW window with an OpenGL context, for the examples that draw.
#ifndef EXAMPLE_WINDOW_H
#define EXAMPLE_WINDOW_H

#define GL_GLEXT_PROTOTYPES
#define GLFW_INCLUDE_GLCOREARB
#include <GLFW/glfw3.h>
#include <stdbool.h>
#include <stdio.h>

// Its context is current. Returns null, having said why, if there is no OpenGL 3.3.
GLFWwindow *open_window(const char *title, int width, int height);
// A throng_gl_loader.
void *find_gl_function(const char *name);
// Fits the viewport to the window, whose size may have changed.
void fill_window(GLFWwindow *window);
// Writes what has been drawn as a PPM file, or says why not.
bool save_picture(GLFWwindow *window, const char *path);

#endif
