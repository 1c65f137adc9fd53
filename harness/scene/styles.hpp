#pragma once

#include "harness/scene/scene.hpp"
#include "harness/scene/view.hpp"

#include <osg/Program>
#include <osg/StateSet>

#include <map>

namespace harness {

/// Where the programs expect the parts of a Vertex, clear of the slots that some drivers keep for gl_Normal and such.
enum VertexSlot : unsigned { NormalSlot = 10, UvSlot, TangentSlot, ColourSlot, LightSlopeSlot, MaterialSlot };

/// The programs and GL state for each kind of thing, with the depth and normals that the engine has it write.
class Styles {
public:
    Styles(osg::State& state, const SceneFormat& format);

    /// What the styles change for one buffer alone, which OSG does not put back by itself.
    static osg::ref_ptr<osg::StateSet> defaults();

    // Each throws omwfx::TechniqueError if the format's codec does not compile.
    osg::ref_ptr<osg::StateSet> surface(const Paint& paint);
    /// For the depth that blended things and hands add after the rest is drawn.
    osg::ref_ptr<osg::StateSet> lateDepth(const Paint& paint);
    osg::ref_ptr<osg::StateSet> sky();
    osg::ref_ptr<osg::StateSet> water(WaterStyle style, osg::Texture* mirror);

private:
    osg::ref_ptr<osg::StateSet> start(const std::string& file, const std::string& defines, const Pattern* pattern,
                                      bool writesDepth);
    const Pattern& waves();

    osg::State& mState;
    std::string mPrelude;
    bool mReverseZ;
    bool mMaterials;
    std::shared_ptr<const Pattern> mPlain;
    std::shared_ptr<const Pattern> mWaves;
    std::map<std::string, osg::ref_ptr<osg::Program>> mPrograms;
};

} // namespace harness
