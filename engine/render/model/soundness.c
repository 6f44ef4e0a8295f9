// Checks the indices and arrays of what Assimp has read, before anything follows them. Its own
// validator also refuses harmless things, such as an empty clip or a key past a clip's end.
#include "render/model/source.h"

#include <assimp/anim.h>

static bool holds(const void *items, unsigned count) {
    return items || count == 0;
}

// Whether a list of pointers, and each thing in it, is there and passes a test.
#define CHECK_EACH(list, count, is_sound)                                                          \
    for (unsigned each = 0; each < (count); each++)                                                \
        if (!(list) || !(list)[each] || !is_sound((list)[each])) return false

static bool is_there(const void *thing) {
    return thing != NULL;
}

// The vertices that it names are checked as it is attached.
static bool bone_is_sound(const struct aiBone *bone) {
    return bone->mName.length < MAXLEN && holds(bone->mWeights, bone->mNumWeights);
}

static bool mesh_is_sound(const struct aiMesh *mesh) {
    if (!holds(mesh->mVertices, mesh->mNumVertices) || !holds(mesh->mFaces, mesh->mNumFaces))
        return false;
    for (unsigned i = 0; i < mesh->mNumFaces; i++) {
        const struct aiFace *face = &mesh->mFaces[i];
        for (unsigned corner = 0; corner < face->mNumIndices; corner++)
            if (!face->mIndices || face->mIndices[corner] >= mesh->mNumVertices) return false;
    }
    CHECK_EACH(mesh->mBones, mesh->mNumBones, bone_is_sound);
    return holds(mesh->mAnimMeshes, mesh->mNumAnimMeshes);
}

static bool channel_is_sound(const struct aiNodeAnim *keys) {
    return keys->mNodeName.length < MAXLEN && holds(keys->mPositionKeys, keys->mNumPositionKeys) &&
           holds(keys->mRotationKeys, keys->mNumRotationKeys) &&
           holds(keys->mScalingKeys, keys->mNumScalingKeys);
}

static bool morphs_are_sound(const struct aiMeshMorphAnim *morphs) {
    if (!holds(morphs->mKeys, morphs->mNumKeys)) return false;
    for (unsigned i = 0; i < morphs->mNumKeys; i++) {
        const struct aiMeshMorphKey *key = &morphs->mKeys[i];
        if (key->mNumValuesAndWeights && !(key->mValues && key->mWeights)) return false;
    }
    return true;
}

static bool clip_is_sound(const struct aiAnimation *clip) {
    CHECK_EACH(clip->mChannels, clip->mNumChannels, channel_is_sound);
    CHECK_EACH(clip->mMorphMeshChannels, clip->mNumMorphMeshChannels, morphs_are_sound);
    return true;
}

static bool lists_are_sound(const struct aiScene *scene) {
    CHECK_EACH(scene->mMaterials, scene->mNumMaterials, is_there);
    CHECK_EACH(scene->mTextures, scene->mNumTextures, is_there);
    CHECK_EACH(scene->mAnimations, scene->mNumAnimations, clip_is_sound);
    CHECK_EACH(scene->mMeshes, scene->mNumMeshes, mesh_is_sound);
    for (unsigned i = 0; i < scene->mNumMeshes; i++)
        if (scene->mMeshes[i]->mMaterialIndex >= scene->mNumMaterials) return false;
    return true;
}

throng_status tg_check_scene(const tg_source *source) {
    if (lists_are_sound(source->scene)) return THRONG_OK;
    return TG_REFUSE_MODEL(source, "is damaged: a mesh or clip refers to data that is not there");
}

static bool node_is_sound(const struct aiScene *scene, const struct aiNode *node) {
    CHECK_EACH(node->mChildren, node->mNumChildren, is_there);
    for (unsigned i = 0; i < node->mNumMeshes; i++)
        if (!node->mMeshes || node->mMeshes[i] >= scene->mNumMeshes) return false;
    return true;
}

throng_status tg_check_node(const tg_source *source, const struct aiNode *node) {
    if (node_is_sound(source->scene, node)) return THRONG_OK;
    return TG_REFUSE_MODEL(source, "is damaged: its node %s refers to data that is not there",
                           tg_quote(node->mName.data).text);
}
