<?xml version="1.0"?>
<net name="onnx_Frontend_IR" version="11">
	<layers>
		<layer id="0" name="crops" type="Parameter" version="opset1">
			<data shape="?,128,128,3" element_type="u8" />
			<output>
				<port id="0" precision="U8" names="crops">
					<dim>-1</dim>
					<dim>128</dim>
					<dim>128</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1" name="val_370" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" names="val_370" />
			</output>
		</layer>
		<layer id="2" name="val_319" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="4" size="4" />
			<output>
				<port id="0" precision="FP32" names="val_319" />
			</output>
		</layer>
		<layer id="3" name="model.backbone.vit.cls_token" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 48" offset="8" size="192" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.vit.cls_token">
					<dim>1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="4" name="ShapeOf_2" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="U8">
					<dim>-1</dim>
					<dim>128</dim>
					<dim>128</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="5" name="Constant_3" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="200" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="6" name="Constant_4" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="7" name="Constant_5" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="8" name="Constant_7" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="200" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="9" name="node_Shape_0" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="val_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="10" name="val_164" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64" names="val_164">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="11" name="node_Concat_17" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="val_17">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="12" name="node_expand" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="expand">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="13" name="node__to_copy" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="U8">
					<dim>-1</dim>
					<dim>128</dim>
					<dim>128</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="_to_copy">
					<dim>-1</dim>
					<dim>128</dim>
					<dim>128</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="14" name="Constant_9" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="216" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="15" name="node_permute" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
					<dim>128</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="permute">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>128</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="16" name="val_1" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="248" size="8" />
			<output>
				<port id="0" precision="I64" names="val_1">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="17" name="val_2" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="256" size="8" />
			<output>
				<port id="0" precision="I64" names="val_2">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="18" name="node_flip" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>128</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="flip">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>128</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="19" name="model.data_preprocessor.mean" type="Const" version="opset1">
			<data element_type="f32" shape="3, 1, 1" offset="264" size="12" />
			<output>
				<port id="0" precision="FP32" names="model.data_preprocessor.mean">
					<dim>3</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="20" name="node_sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>128</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>3</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>128</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="21" name="model.data_preprocessor.std" type="Const" version="opset1">
			<data element_type="f32" shape="3, 1, 1" offset="276" size="12" />
			<output>
				<port id="0" precision="FP32" names="model.data_preprocessor.std">
					<dim>3</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="22" name="node_div" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>128</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>3</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="div">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>128</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="23" name="ShapeOf_19" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>128</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="24" name="Constant_20" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="200" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="25" name="Constant_21" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="288" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="26" name="Constant_22" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="27" name="Constant_24" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="200" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="28" name="node_Shape_4" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="val_4">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="29" name="val_6" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="296" size="16" />
			<output>
				<port id="0" precision="I64" names="val_6">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="30" name="node_Concat_7" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="val_7">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="31" name="node_upsample_bilinear2d" type="Interpolate" version="opset11">
			<data mode="linear_onnx" shape_calculation_mode="sizes" coordinate_transformation_mode="half_pixel" nearest_mode="floor" antialias="false" pads_begin="0, 0, 0, 0" pads_end="0, 0, 0, 0" cube_coeff="-0.75" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>128</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="upsample_bilinear2d">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="32" name="q_output_model.backbone.vit.patch_embed.proj.weight_1" type="Const" version="opset1">
			<data element_type="i8" shape="48, 3, 8, 8" offset="312" size="9216" />
			<output>
				<port id="0" precision="I8" names="q_output_model.backbone.vit.patch_embed.proj.weight_1">
					<dim>48</dim>
					<dim>3</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="33" name="Convert_40" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>48</dim>
					<dim>3</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>3</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="34" name="zero_point_model.backbone.vit.patch_embed.proj.weight_1" type="Const" version="opset1">
			<data element_type="i8" shape="48" offset="9528" size="48" />
			<output>
				<port id="0" precision="I8" names="zero_point_model.backbone.vit.patch_embed.proj.weight_1">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="35" name="Convert_35" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="36" name="Constant_38" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="9576" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="37" name="Reshape_39" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="38" name="Subtract_41" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>3</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>48</dim>
					<dim>3</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="39" name="scale_model.backbone.vit.patch_embed.proj.weight_1" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="9608" size="192" />
			<output>
				<port id="0" precision="FP32" names="scale_model.backbone.vit.patch_embed.proj.weight_1">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="40" name="Constant_36" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="9576" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="41" name="Reshape_37" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="42" name="DequantizeLinear_model.backbone.vit.patch_embed.proj.weight_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>3</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="dq_output_model.backbone.vit.patch_embed.proj.weight_1">
					<dim>48</dim>
					<dim>3</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="43" name="node_conv2d/WithoutBiases" type="Convolution" version="opset1">
			<data strides="8, 8" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>3</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="44" name="model.backbone.vit.patch_embed.proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="9800" size="192" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.vit.patch_embed.proj.bias">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="45" name="Constant_47" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="46" name="ShapeOf_53" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="47" name="ShapeOf_45" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="48" name="ShapeOf_46" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="49" name="Constant_48" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="288" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="50" name="Subtract_49" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="51" name="Broadcast_50" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="52" name="Concat_54" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="53" name="Reshape_55" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="54" name="node_conv2d" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv2d">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="55" name="val_1151" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="9992" size="24" />
			<output>
				<port id="0" precision="I64" names="val_1151">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="56" name="node_Reshape_1370" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="57" name="Constant_59" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="10016" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="58" name="node_transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="transpose">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="59" name="node_cat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="cat">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="60" name="model.backbone.vit.pos_embed" type="Const" version="opset1">
			<data element_type="f32" shape="1, 65, 48" offset="10040" size="12480" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.vit.pos_embed">
					<dim>1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="61" name="node_add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="62" name="Constant_73" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="248" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="63" name="Constant_72" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="200" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="64" name="Constant_71" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="208" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="65" name="Range_74" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="66" name="MVN_75" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="67" name="model.backbone.vit.blocks.0.norm1.weight" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="22520" size="192" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.vit.blocks.0.norm1.weight">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="68" name="Multiply_83" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="69" name="model.backbone.vit.blocks.0.norm1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="22712" size="192" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.vit.blocks.0.norm1.bias">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="70" name="node_layer_norm" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="layer_norm">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="71" name="node_layer_norm_0_0/nncf_smooth_quant_scale" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 48" offset="22904" size="192" />
			<output>
				<port id="0" precision="FP32" names="node_layer_norm_0_0/nncf_smooth_quant_scale">
					<dim>1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="72" name="node_layer_norm_0_0/nncf_smooth_quant" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="node_layer_norm_0_0/nncf_smooth_quant_output">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="73" name="Constant_94" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="23096" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="74" name="Constant_97" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="23100" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="75" name="Constant_89" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="23104" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="76" name="Constant_90" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="23108" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="77" name="FakeQuantize_98" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="78" name="QuantizeLinear_node_layer_norm_0_0/nncf_smooth_quant_output_1" type="Convert" version="opset1">
			<data destination_type="i8" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I8" names="q_output_node_layer_norm_0_0/nncf_smooth_quant_output_1">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="79" name="Convert_101" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="80" name="zero_point_node_layer_norm_0_0/nncf_smooth_quant_output_1" type="Const" version="opset1">
			<data element_type="i8" shape="" offset="23112" size="1" />
			<output>
				<port id="0" precision="I8" names="zero_point_node_layer_norm_0_0/nncf_smooth_quant_output_1" />
			</output>
		</layer>
		<layer id="81" name="Convert_100" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="82" name="Subtract_102" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="83" name="scale_node_layer_norm_0_0/nncf_smooth_quant_output_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="23116" size="4" />
			<output>
				<port id="0" precision="FP32" names="scale_node_layer_norm_0_0/nncf_smooth_quant_output_1" />
			</output>
		</layer>
		<layer id="84" name="DequantizeLinear_node_layer_norm_0_0/nncf_smooth_quant_output_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="dq_output_node_layer_norm_0_0/nncf_smooth_quant_output_1">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="85" name="q_output_val_20_1" type="Const" version="opset1">
			<data element_type="i8" shape="48, 144" offset="23120" size="6912" />
			<output>
				<port id="0" precision="I8" names="q_output_val_20_1">
					<dim>48</dim>
					<dim>144</dim>
				</port>
			</output>
		</layer>
		<layer id="86" name="Convert_112" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>48</dim>
					<dim>144</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>144</dim>
				</port>
			</output>
		</layer>
		<layer id="87" name="zero_point_val_20_1" type="Const" version="opset1">
			<data element_type="i8" shape="144" offset="30032" size="144" />
			<output>
				<port id="0" precision="I8" names="zero_point_val_20_1">
					<dim>144</dim>
				</port>
			</output>
		</layer>
		<layer id="88" name="Convert_107" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>144</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>144</dim>
				</port>
			</output>
		</layer>
		<layer id="89" name="Constant_110" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="30176" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="90" name="Reshape_111" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>144</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>144</dim>
				</port>
			</output>
		</layer>
		<layer id="91" name="Subtract_113" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>144</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>144</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>48</dim>
					<dim>144</dim>
				</port>
			</output>
		</layer>
		<layer id="92" name="scale_val_20_1" type="Const" version="opset1">
			<data element_type="f32" shape="144" offset="30192" size="576" />
			<output>
				<port id="0" precision="FP32" names="scale_val_20_1">
					<dim>144</dim>
				</port>
			</output>
		</layer>
		<layer id="93" name="Constant_108" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="30176" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="94" name="Reshape_109" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>144</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>144</dim>
				</port>
			</output>
		</layer>
		<layer id="95" name="DequantizeLinear_val_20_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>144</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>144</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="dq_output_val_20_1">
					<dim>48</dim>
					<dim>144</dim>
				</port>
			</output>
		</layer>
		<layer id="96" name="node_MatMul_19" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>144</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_21">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>144</dim>
				</port>
			</output>
		</layer>
		<layer id="97" name="model.backbone.vit.blocks.0.attn.qkv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="144" offset="30768" size="576" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.vit.blocks.0.attn.qkv.bias">
					<dim>144</dim>
				</port>
			</output>
		</layer>
		<layer id="98" name="node_linear" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>144</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>144</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>144</dim>
				</port>
			</output>
		</layer>
		<layer id="99" name="val_1152" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="31344" size="40" />
			<output>
				<port id="0" precision="I64" names="val_1152">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="100" name="node_Reshape_1374" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>144</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_1">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="101" name="Constant_120" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="31384" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="102" name="node_permute_1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="permute_1">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="103" name="val_409" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="200" size="8" />
			<output>
				<port id="0" precision="I64" names="val_409">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="104" name="Constant_123" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="105" name="ShapeOf_124" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="106" name="Broadcast_125" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="107" name="node_Slice_30" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="108" name="node_unbind__0" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="109" name="val_65" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="31424" size="4" />
			<output>
				<port id="0" precision="FP32" names="val_65">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="110" name="node_Mul_64" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_66">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="111" name="val_412" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="288" size="8" />
			<output>
				<port id="0" precision="I64" names="val_412">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="112" name="Constant_132" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="113" name="ShapeOf_133" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="114" name="Broadcast_134" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="115" name="node_Slice_35" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_37">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="116" name="node_unbind__1" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_1">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="117" name="node_Shape_49" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="val_51">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="118" name="val_55" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="31432" size="8" />
			<output>
				<port id="0" precision="I64" names="val_55">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="119" name="Constant_160" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="120" name="ShapeOf_161" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="121" name="Broadcast_162" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="122" name="Constant_166" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="200" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="123" name="node_Slice_54" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="val_56">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="124" name="val_167" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="31440" size="8" />
			<output>
				<port id="0" precision="I64" names="val_167">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="125" name="Constant_151" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="126" name="ShapeOf_152" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="127" name="Broadcast_153" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="128" name="Constant_157" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="200" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="129" name="node_Slice_52" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="val_54">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="130" name="node_Concat_58" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="val_60">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="131" name="node_Reshape_59" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_61">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="132" name="Constant_178" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="10016" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="133" name="node_Transpose_60" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_62">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>65</dim>
				</port>
			</output>
		</layer>
		<layer id="134" name="Constant_168" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="135" name="ShapeOf_169" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="136" name="Broadcast_170" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="137" name="Constant_174" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="200" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="138" name="node_Slice_56" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="val_58">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="139" name="node_Concat_61" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="val_63">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="140" name="node_Reshape_62" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>65</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_64">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>16</dim>
					<dim>65</dim>
				</port>
			</output>
		</layer>
		<layer id="141" name="node_Mul_67" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>16</dim>
					<dim>65</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_69">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>16</dim>
					<dim>65</dim>
				</port>
			</output>
		</layer>
		<layer id="142" name="node_MatMul_68" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>16</dim>
					<dim>65</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_70">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>65</dim>
				</port>
			</output>
		</layer>
		<layer id="143" name="node_Softmax_69" type="SoftMax" version="opset8">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>65</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="val_71">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>65</dim>
				</port>
			</output>
		</layer>
		<layer id="144" name="val_39" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="31448" size="8" />
			<output>
				<port id="0" precision="I64" names="val_39">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="145" name="Constant_141" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="146" name="ShapeOf_142" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="147" name="Broadcast_143" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="148" name="node_Slice_39" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_41">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="149" name="node_unbind__2" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_2">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="150" name="node_scaled_dot_product_attention" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>65</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="scaled_dot_product_attention">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="151" name="Constant_188" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="31456" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="152" name="node_transpose_1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="transpose_1">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="153" name="val_1153" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="31488" size="24" />
			<output>
				<port id="0" precision="I64" names="val_1153">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="154" name="node_Reshape_1377" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_2">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="155" name="node_Reshape_1377_0_0/nncf_smooth_quant_scale" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 48" offset="31512" size="192" />
			<output>
				<port id="0" precision="FP32" names="node_Reshape_1377_0_0/nncf_smooth_quant_scale">
					<dim>1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="156" name="node_Reshape_1377_0_0/nncf_smooth_quant" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="node_Reshape_1377_0_0/nncf_smooth_quant_output">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="157" name="Constant_201" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="31704" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="158" name="Constant_204" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="31708" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="159" name="Constant_196" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="23104" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="160" name="Constant_197" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="23108" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="161" name="FakeQuantize_205" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="162" name="QuantizeLinear_node_Reshape_1377_0_0/nncf_smooth_quant_output_1" type="Convert" version="opset1">
			<data destination_type="i8" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I8" names="q_output_node_Reshape_1377_0_0/nncf_smooth_quant_output_1">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="163" name="Convert_208" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="164" name="zero_point_node_Reshape_1377_0_0/nncf_smooth_quant_output_1" type="Const" version="opset1">
			<data element_type="i8" shape="" offset="31712" size="1" />
			<output>
				<port id="0" precision="I8" names="zero_point_node_Reshape_1377_0_0/nncf_smooth_quant_output_1" />
			</output>
		</layer>
		<layer id="165" name="Convert_207" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="166" name="Subtract_209" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="167" name="scale_node_Reshape_1377_0_0/nncf_smooth_quant_output_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="31716" size="4" />
			<output>
				<port id="0" precision="FP32" names="scale_node_Reshape_1377_0_0/nncf_smooth_quant_output_1" />
			</output>
		</layer>
		<layer id="168" name="DequantizeLinear_node_Reshape_1377_0_0/nncf_smooth_quant_output_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="dq_output_node_Reshape_1377_0_0/nncf_smooth_quant_output_1">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="169" name="q_output_val_77_1" type="Const" version="opset1">
			<data element_type="i8" shape="48, 48" offset="31720" size="2304" />
			<output>
				<port id="0" precision="I8" names="q_output_val_77_1">
					<dim>48</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="170" name="Convert_219" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>48</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="171" name="zero_point_val_77_1" type="Const" version="opset1">
			<data element_type="i8" shape="48" offset="9528" size="48" />
			<output>
				<port id="0" precision="I8" names="zero_point_val_77_1">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="172" name="Convert_214" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="173" name="Constant_217" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="34024" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="174" name="Reshape_218" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="175" name="Subtract_220" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>48</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="176" name="scale_val_77_1" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="34040" size="192" />
			<output>
				<port id="0" precision="FP32" names="scale_val_77_1">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="177" name="Constant_215" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="34024" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="178" name="Reshape_216" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="179" name="DequantizeLinear_val_77_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="dq_output_val_77_1">
					<dim>48</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="180" name="node_MatMul_76" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_78">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="181" name="model.backbone.vit.blocks.0.attn.proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="34232" size="192" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.vit.blocks.0.attn.proj.bias">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="182" name="node_linear_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_1">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="183" name="model.backbone.vit.blocks.0.ls1.gamma" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="34424" size="192" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.vit.blocks.0.ls1.gamma">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="184" name="node_mul_18" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_18">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="185" name="node_add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_1">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="186" name="Constant_232" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="248" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="187" name="Constant_231" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="200" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="188" name="Constant_230" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="208" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="189" name="Range_233" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="190" name="MVN_234" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="191" name="model.backbone.vit.blocks.0.norm2.weight" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="34616" size="192" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.vit.blocks.0.norm2.weight">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="192" name="Multiply_242" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="193" name="model.backbone.vit.blocks.0.norm2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="34808" size="192" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.vit.blocks.0.norm2.bias">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="194" name="node_layer_norm_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="layer_norm_1">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="195" name="node_layer_norm_1_0_0/nncf_smooth_quant_scale" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 48" offset="35000" size="192" />
			<output>
				<port id="0" precision="FP32" names="node_layer_norm_1_0_0/nncf_smooth_quant_scale">
					<dim>1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="196" name="node_layer_norm_1_0_0/nncf_smooth_quant" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="node_layer_norm_1_0_0/nncf_smooth_quant_output">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="197" name="Constant_253" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="35192" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="198" name="Constant_256" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="35196" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="199" name="Constant_248" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="23104" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="200" name="Constant_249" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="23108" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="201" name="FakeQuantize_257" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="202" name="QuantizeLinear_node_layer_norm_1_0_0/nncf_smooth_quant_output_1" type="Convert" version="opset1">
			<data destination_type="i8" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I8" names="q_output_node_layer_norm_1_0_0/nncf_smooth_quant_output_1">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="203" name="Convert_260" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="204" name="zero_point_node_layer_norm_1_0_0/nncf_smooth_quant_output_1" type="Const" version="opset1">
			<data element_type="i8" shape="" offset="35200" size="1" />
			<output>
				<port id="0" precision="I8" names="zero_point_node_layer_norm_1_0_0/nncf_smooth_quant_output_1" />
			</output>
		</layer>
		<layer id="205" name="Convert_259" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="206" name="Subtract_261" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="207" name="scale_node_layer_norm_1_0_0/nncf_smooth_quant_output_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="35204" size="4" />
			<output>
				<port id="0" precision="FP32" names="scale_node_layer_norm_1_0_0/nncf_smooth_quant_output_1" />
			</output>
		</layer>
		<layer id="208" name="DequantizeLinear_node_layer_norm_1_0_0/nncf_smooth_quant_output_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="dq_output_node_layer_norm_1_0_0/nncf_smooth_quant_output_1">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="209" name="q_output_val_81_1" type="Const" version="opset1">
			<data element_type="i8" shape="48, 96" offset="35208" size="4608" />
			<output>
				<port id="0" precision="I8" names="q_output_val_81_1">
					<dim>48</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="210" name="Convert_271" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>48</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="211" name="zero_point_val_81_1" type="Const" version="opset1">
			<data element_type="i8" shape="96" offset="39816" size="96" />
			<output>
				<port id="0" precision="I8" names="zero_point_val_81_1">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="212" name="Convert_266" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="213" name="Constant_269" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="39912" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="214" name="Reshape_270" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="215" name="Subtract_272" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>48</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="216" name="scale_val_81_1" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="39928" size="384" />
			<output>
				<port id="0" precision="FP32" names="scale_val_81_1">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="217" name="Constant_267" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="39912" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="218" name="Reshape_268" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="219" name="DequantizeLinear_val_81_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="dq_output_val_81_1">
					<dim>48</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="220" name="node_MatMul_78" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_82">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="221" name="model.backbone.vit.blocks.0.mlp.fc1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="40312" size="384" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.vit.blocks.0.mlp.fc1.bias">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="222" name="node_linear_2" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_2">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="223" name="node_gelu" type="Gelu" version="opset7">
			<data approximation_mode="ERF" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="gelu">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="224" name="node_gelu_0_0/nncf_smooth_quant_scale" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 96" offset="40696" size="384" />
			<output>
				<port id="0" precision="FP32" names="node_gelu_0_0/nncf_smooth_quant_scale">
					<dim>1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="225" name="node_gelu_0_0/nncf_smooth_quant" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="node_gelu_0_0/nncf_smooth_quant_output">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="226" name="Constant_287" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="41080" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="227" name="Constant_290" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="41084" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="228" name="Constant_282" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="23104" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="229" name="Constant_283" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="23108" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="230" name="FakeQuantize_291" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="231" name="QuantizeLinear_node_gelu_0_0/nncf_smooth_quant_output_1" type="Convert" version="opset1">
			<data destination_type="i8" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I8" names="q_output_node_gelu_0_0/nncf_smooth_quant_output_1">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="232" name="Convert_294" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="233" name="zero_point_node_gelu_0_0/nncf_smooth_quant_output_1" type="Const" version="opset1">
			<data element_type="i8" shape="" offset="41088" size="1" />
			<output>
				<port id="0" precision="I8" names="zero_point_node_gelu_0_0/nncf_smooth_quant_output_1" />
			</output>
		</layer>
		<layer id="234" name="Convert_293" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="235" name="Subtract_295" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="236" name="scale_node_gelu_0_0/nncf_smooth_quant_output_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="41092" size="4" />
			<output>
				<port id="0" precision="FP32" names="scale_node_gelu_0_0/nncf_smooth_quant_output_1" />
			</output>
		</layer>
		<layer id="237" name="DequantizeLinear_node_gelu_0_0/nncf_smooth_quant_output_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="dq_output_node_gelu_0_0/nncf_smooth_quant_output_1">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="238" name="q_output_val_83_1" type="Const" version="opset1">
			<data element_type="i8" shape="96, 48" offset="41096" size="4608" />
			<output>
				<port id="0" precision="I8" names="q_output_val_83_1">
					<dim>96</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="239" name="Convert_305" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="240" name="zero_point_val_83_1" type="Const" version="opset1">
			<data element_type="i8" shape="48" offset="9528" size="48" />
			<output>
				<port id="0" precision="I8" names="zero_point_val_83_1">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="241" name="Convert_300" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="242" name="Constant_303" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="34024" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="243" name="Reshape_304" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="244" name="Subtract_306" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="245" name="scale_val_83_1" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="45704" size="192" />
			<output>
				<port id="0" precision="FP32" names="scale_val_83_1">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="246" name="Constant_301" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="34024" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="247" name="Reshape_302" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="248" name="DequantizeLinear_val_83_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="dq_output_val_83_1">
					<dim>96</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="249" name="node_MatMul_80" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_84">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="250" name="model.backbone.vit.blocks.0.mlp.fc2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="45896" size="192" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.vit.blocks.0.mlp.fc2.bias">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="251" name="node_linear_3" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_3">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="252" name="model.backbone.vit.blocks.0.ls2.gamma" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="46088" size="192" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.vit.blocks.0.ls2.gamma">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="253" name="node_mul_19" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_19">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="254" name="node_add_2" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_2">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="255" name="Constant_318" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="248" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="256" name="Constant_317" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="200" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="257" name="Constant_316" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="208" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="258" name="Range_319" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="259" name="MVN_320" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="260" name="model.backbone.vit.blocks.1.norm1.weight" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="46280" size="192" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.vit.blocks.1.norm1.weight">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="261" name="Multiply_328" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="262" name="model.backbone.vit.blocks.1.norm1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="46472" size="192" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.vit.blocks.1.norm1.bias">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="263" name="node_layer_norm_2" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="layer_norm_2">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="264" name="node_layer_norm_2_0_0/nncf_smooth_quant_scale" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 48" offset="46664" size="192" />
			<output>
				<port id="0" precision="FP32" names="node_layer_norm_2_0_0/nncf_smooth_quant_scale">
					<dim>1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="265" name="node_layer_norm_2_0_0/nncf_smooth_quant" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="node_layer_norm_2_0_0/nncf_smooth_quant_output">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="266" name="Constant_339" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="46856" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="267" name="Constant_342" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="46860" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="268" name="Constant_334" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="23104" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="269" name="Constant_335" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="23108" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="270" name="FakeQuantize_343" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="271" name="QuantizeLinear_node_layer_norm_2_0_0/nncf_smooth_quant_output_1" type="Convert" version="opset1">
			<data destination_type="i8" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I8" names="q_output_node_layer_norm_2_0_0/nncf_smooth_quant_output_1">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="272" name="Convert_346" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="273" name="zero_point_node_layer_norm_2_0_0/nncf_smooth_quant_output_1" type="Const" version="opset1">
			<data element_type="i8" shape="" offset="35200" size="1" />
			<output>
				<port id="0" precision="I8" names="zero_point_node_layer_norm_2_0_0/nncf_smooth_quant_output_1" />
			</output>
		</layer>
		<layer id="274" name="Convert_345" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="275" name="Subtract_347" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="276" name="scale_node_layer_norm_2_0_0/nncf_smooth_quant_output_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="46864" size="4" />
			<output>
				<port id="0" precision="FP32" names="scale_node_layer_norm_2_0_0/nncf_smooth_quant_output_1" />
			</output>
		</layer>
		<layer id="277" name="DequantizeLinear_node_layer_norm_2_0_0/nncf_smooth_quant_output_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="dq_output_node_layer_norm_2_0_0/nncf_smooth_quant_output_1">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="278" name="q_output_val_87_1" type="Const" version="opset1">
			<data element_type="i8" shape="48, 144" offset="46868" size="6912" />
			<output>
				<port id="0" precision="I8" names="q_output_val_87_1">
					<dim>48</dim>
					<dim>144</dim>
				</port>
			</output>
		</layer>
		<layer id="279" name="Convert_357" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>48</dim>
					<dim>144</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>144</dim>
				</port>
			</output>
		</layer>
		<layer id="280" name="zero_point_val_87_1" type="Const" version="opset1">
			<data element_type="i8" shape="144" offset="30032" size="144" />
			<output>
				<port id="0" precision="I8" names="zero_point_val_87_1">
					<dim>144</dim>
				</port>
			</output>
		</layer>
		<layer id="281" name="Convert_352" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>144</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>144</dim>
				</port>
			</output>
		</layer>
		<layer id="282" name="Constant_355" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="30176" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="283" name="Reshape_356" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>144</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>144</dim>
				</port>
			</output>
		</layer>
		<layer id="284" name="Subtract_358" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>144</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>144</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>48</dim>
					<dim>144</dim>
				</port>
			</output>
		</layer>
		<layer id="285" name="scale_val_87_1" type="Const" version="opset1">
			<data element_type="f32" shape="144" offset="53780" size="576" />
			<output>
				<port id="0" precision="FP32" names="scale_val_87_1">
					<dim>144</dim>
				</port>
			</output>
		</layer>
		<layer id="286" name="Constant_353" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="30176" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="287" name="Reshape_354" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>144</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>144</dim>
				</port>
			</output>
		</layer>
		<layer id="288" name="DequantizeLinear_val_87_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>144</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>144</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="dq_output_val_87_1">
					<dim>48</dim>
					<dim>144</dim>
				</port>
			</output>
		</layer>
		<layer id="289" name="node_MatMul_82" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>144</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_88">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>144</dim>
				</port>
			</output>
		</layer>
		<layer id="290" name="model.backbone.vit.blocks.1.attn.qkv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="144" offset="54356" size="576" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.vit.blocks.1.attn.qkv.bias">
					<dim>144</dim>
				</port>
			</output>
		</layer>
		<layer id="291" name="node_linear_4" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>144</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>144</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_4">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>144</dim>
				</port>
			</output>
		</layer>
		<layer id="292" name="node_Reshape_1380" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>144</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_3">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="293" name="Constant_364" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="31384" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="294" name="node_permute_2" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="permute_2">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="295" name="Constant_366" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="296" name="ShapeOf_367" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="297" name="Broadcast_368" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="298" name="node_Slice_93" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_99">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="299" name="node_unbind_1__0" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_3">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="300" name="node_Mul_124" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_130">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="301" name="Constant_374" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="302" name="ShapeOf_375" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="303" name="Broadcast_376" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="304" name="node_Slice_97" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_103">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="305" name="node_unbind_1__1" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_4">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="306" name="node_Shape_111" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="val_117">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="307" name="Constant_399" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="308" name="ShapeOf_400" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="309" name="Broadcast_401" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="310" name="Constant_405" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="200" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="311" name="node_Slice_114" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="val_120">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="312" name="Constant_391" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="313" name="ShapeOf_392" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="314" name="Broadcast_393" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="315" name="Constant_397" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="200" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="316" name="node_Slice_113" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="val_119">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="317" name="node_Concat_118" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="val_124">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="318" name="node_Reshape_119" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_125">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="319" name="Constant_417" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="10016" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="320" name="node_Transpose_120" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_126">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>65</dim>
				</port>
			</output>
		</layer>
		<layer id="321" name="Constant_407" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="322" name="ShapeOf_408" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="323" name="Broadcast_409" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="324" name="Constant_413" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="200" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="325" name="node_Slice_116" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="val_122">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="326" name="node_Concat_121" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="val_127">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="327" name="node_Reshape_122" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>65</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_128">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>16</dim>
					<dim>65</dim>
				</port>
			</output>
		</layer>
		<layer id="328" name="node_Mul_127" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>16</dim>
					<dim>65</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_133">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>16</dim>
					<dim>65</dim>
				</port>
			</output>
		</layer>
		<layer id="329" name="node_MatMul_128" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>16</dim>
					<dim>65</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_134">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>65</dim>
				</port>
			</output>
		</layer>
		<layer id="330" name="node_Softmax_129" type="SoftMax" version="opset8">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>65</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="val_135">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>65</dim>
				</port>
			</output>
		</layer>
		<layer id="331" name="Constant_382" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="332" name="ShapeOf_383" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="333" name="Broadcast_384" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="334" name="node_Slice_101" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_107">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="335" name="node_unbind_1__2" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_5">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="336" name="node_scaled_dot_product_attention_1" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>65</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="scaled_dot_product_attention_1">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="337" name="Constant_426" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="31456" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="338" name="node_transpose_2" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="transpose_2">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="339" name="node_Reshape_1383" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_4">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="340" name="node_Reshape_1383_0_0/nncf_smooth_quant_scale" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 48" offset="54932" size="192" />
			<output>
				<port id="0" precision="FP32" names="node_Reshape_1383_0_0/nncf_smooth_quant_scale">
					<dim>1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="341" name="node_Reshape_1383_0_0/nncf_smooth_quant" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="node_Reshape_1383_0_0/nncf_smooth_quant_output">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="342" name="Constant_438" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="55124" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="343" name="Constant_441" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="55128" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="344" name="Constant_433" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="23104" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="345" name="Constant_434" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="23108" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="346" name="FakeQuantize_442" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="347" name="QuantizeLinear_node_Reshape_1383_0_0/nncf_smooth_quant_output_1" type="Convert" version="opset1">
			<data destination_type="i8" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I8" names="q_output_node_Reshape_1383_0_0/nncf_smooth_quant_output_1">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="348" name="Convert_445" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="349" name="zero_point_node_Reshape_1383_0_0/nncf_smooth_quant_output_1" type="Const" version="opset1">
			<data element_type="i8" shape="" offset="55132" size="1" />
			<output>
				<port id="0" precision="I8" names="zero_point_node_Reshape_1383_0_0/nncf_smooth_quant_output_1" />
			</output>
		</layer>
		<layer id="350" name="Convert_444" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="351" name="Subtract_446" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="352" name="scale_node_Reshape_1383_0_0/nncf_smooth_quant_output_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="55136" size="4" />
			<output>
				<port id="0" precision="FP32" names="scale_node_Reshape_1383_0_0/nncf_smooth_quant_output_1" />
			</output>
		</layer>
		<layer id="353" name="DequantizeLinear_node_Reshape_1383_0_0/nncf_smooth_quant_output_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="dq_output_node_Reshape_1383_0_0/nncf_smooth_quant_output_1">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="354" name="q_output_val_141_1" type="Const" version="opset1">
			<data element_type="i8" shape="48, 48" offset="55140" size="2304" />
			<output>
				<port id="0" precision="I8" names="q_output_val_141_1">
					<dim>48</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="355" name="Convert_456" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>48</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="356" name="zero_point_val_141_1" type="Const" version="opset1">
			<data element_type="i8" shape="48" offset="9528" size="48" />
			<output>
				<port id="0" precision="I8" names="zero_point_val_141_1">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="357" name="Convert_451" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="358" name="Constant_454" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="34024" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="359" name="Reshape_455" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="360" name="Subtract_457" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>48</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="361" name="scale_val_141_1" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="57444" size="192" />
			<output>
				<port id="0" precision="FP32" names="scale_val_141_1">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="362" name="Constant_452" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="34024" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="363" name="Reshape_453" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="364" name="DequantizeLinear_val_141_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="dq_output_val_141_1">
					<dim>48</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="365" name="node_MatMul_136" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_142">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="366" name="model.backbone.vit.blocks.1.attn.proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="57636" size="192" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.vit.blocks.1.attn.proj.bias">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="367" name="node_linear_5" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_5">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="368" name="model.backbone.vit.blocks.1.ls1.gamma" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="57828" size="192" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.vit.blocks.1.ls1.gamma">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="369" name="node_mul_29" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_29">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="370" name="node_add_3" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_3">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="371" name="Constant_469" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="248" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="372" name="Constant_468" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="200" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="373" name="Constant_467" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="208" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="374" name="Range_470" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="375" name="MVN_471" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="376" name="model.backbone.vit.blocks.1.norm2.weight" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="58020" size="192" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.vit.blocks.1.norm2.weight">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="377" name="Multiply_479" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="378" name="model.backbone.vit.blocks.1.norm2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="58212" size="192" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.vit.blocks.1.norm2.bias">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="379" name="node_layer_norm_3" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="layer_norm_3">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="380" name="node_layer_norm_3_0_0/nncf_smooth_quant_scale" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 48" offset="58404" size="192" />
			<output>
				<port id="0" precision="FP32" names="node_layer_norm_3_0_0/nncf_smooth_quant_scale">
					<dim>1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="381" name="node_layer_norm_3_0_0/nncf_smooth_quant" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="node_layer_norm_3_0_0/nncf_smooth_quant_output">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="382" name="Constant_490" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="58596" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="383" name="Constant_493" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="58600" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="384" name="Constant_485" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="23104" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="385" name="Constant_486" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="23108" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="386" name="FakeQuantize_494" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="387" name="QuantizeLinear_node_layer_norm_3_0_0/nncf_smooth_quant_output_1" type="Convert" version="opset1">
			<data destination_type="i8" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I8" names="q_output_node_layer_norm_3_0_0/nncf_smooth_quant_output_1">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="388" name="Convert_497" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="389" name="zero_point_node_layer_norm_3_0_0/nncf_smooth_quant_output_1" type="Const" version="opset1">
			<data element_type="i8" shape="" offset="23112" size="1" />
			<output>
				<port id="0" precision="I8" names="zero_point_node_layer_norm_3_0_0/nncf_smooth_quant_output_1" />
			</output>
		</layer>
		<layer id="390" name="Convert_496" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="391" name="Subtract_498" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="392" name="scale_node_layer_norm_3_0_0/nncf_smooth_quant_output_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="58604" size="4" />
			<output>
				<port id="0" precision="FP32" names="scale_node_layer_norm_3_0_0/nncf_smooth_quant_output_1" />
			</output>
		</layer>
		<layer id="393" name="DequantizeLinear_node_layer_norm_3_0_0/nncf_smooth_quant_output_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="dq_output_node_layer_norm_3_0_0/nncf_smooth_quant_output_1">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="394" name="q_output_val_145_1" type="Const" version="opset1">
			<data element_type="i8" shape="48, 96" offset="58608" size="4608" />
			<output>
				<port id="0" precision="I8" names="q_output_val_145_1">
					<dim>48</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="395" name="Convert_508" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>48</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="396" name="zero_point_val_145_1" type="Const" version="opset1">
			<data element_type="i8" shape="96" offset="39816" size="96" />
			<output>
				<port id="0" precision="I8" names="zero_point_val_145_1">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="397" name="Convert_503" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="398" name="Constant_506" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="39912" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="399" name="Reshape_507" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="400" name="Subtract_509" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>48</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="401" name="scale_val_145_1" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="63216" size="384" />
			<output>
				<port id="0" precision="FP32" names="scale_val_145_1">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="402" name="Constant_504" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="39912" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="403" name="Reshape_505" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="404" name="DequantizeLinear_val_145_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="dq_output_val_145_1">
					<dim>48</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="405" name="node_MatMul_138" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_146">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="406" name="model.backbone.vit.blocks.1.mlp.fc1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="63600" size="384" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.vit.blocks.1.mlp.fc1.bias">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="407" name="node_linear_6" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_6">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="408" name="node_gelu_1" type="Gelu" version="opset7">
			<data approximation_mode="ERF" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="gelu_1">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="409" name="node_gelu_1_0_0/nncf_smooth_quant_scale" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 96" offset="63984" size="384" />
			<output>
				<port id="0" precision="FP32" names="node_gelu_1_0_0/nncf_smooth_quant_scale">
					<dim>1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="410" name="node_gelu_1_0_0/nncf_smooth_quant" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="node_gelu_1_0_0/nncf_smooth_quant_output">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="411" name="Constant_524" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="64368" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="412" name="Constant_527" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="64372" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="413" name="Constant_519" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="23104" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="414" name="Constant_520" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="23108" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="415" name="FakeQuantize_528" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="416" name="QuantizeLinear_node_gelu_1_0_0/nncf_smooth_quant_output_1" type="Convert" version="opset1">
			<data destination_type="i8" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I8" names="q_output_node_gelu_1_0_0/nncf_smooth_quant_output_1">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="417" name="Convert_531" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="418" name="zero_point_node_gelu_1_0_0/nncf_smooth_quant_output_1" type="Const" version="opset1">
			<data element_type="i8" shape="" offset="64376" size="1" />
			<output>
				<port id="0" precision="I8" names="zero_point_node_gelu_1_0_0/nncf_smooth_quant_output_1" />
			</output>
		</layer>
		<layer id="419" name="Convert_530" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="420" name="Subtract_532" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="421" name="scale_node_gelu_1_0_0/nncf_smooth_quant_output_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="64380" size="4" />
			<output>
				<port id="0" precision="FP32" names="scale_node_gelu_1_0_0/nncf_smooth_quant_output_1" />
			</output>
		</layer>
		<layer id="422" name="DequantizeLinear_node_gelu_1_0_0/nncf_smooth_quant_output_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="dq_output_node_gelu_1_0_0/nncf_smooth_quant_output_1">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="423" name="q_output_val_147_1" type="Const" version="opset1">
			<data element_type="i8" shape="96, 48" offset="64384" size="4608" />
			<output>
				<port id="0" precision="I8" names="q_output_val_147_1">
					<dim>96</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="424" name="Convert_542" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="425" name="zero_point_val_147_1" type="Const" version="opset1">
			<data element_type="i8" shape="48" offset="9528" size="48" />
			<output>
				<port id="0" precision="I8" names="zero_point_val_147_1">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="426" name="Convert_537" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="427" name="Constant_540" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="34024" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="428" name="Reshape_541" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="429" name="Subtract_543" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="430" name="scale_val_147_1" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="68992" size="192" />
			<output>
				<port id="0" precision="FP32" names="scale_val_147_1">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="431" name="Constant_538" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="34024" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="432" name="Reshape_539" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="433" name="DequantizeLinear_val_147_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="dq_output_val_147_1">
					<dim>96</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="434" name="node_MatMul_140" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_148">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="435" name="model.backbone.vit.blocks.1.mlp.fc2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="69184" size="192" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.vit.blocks.1.mlp.fc2.bias">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="436" name="node_linear_7" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_7">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="437" name="model.backbone.vit.blocks.1.ls2.gamma" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="69376" size="192" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.vit.blocks.1.ls2.gamma">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="438" name="node_mul_30" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_30">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="439" name="node_add_4" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_4">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="440" name="node_slice_2" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="slice_2">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="441" name="Constant_556" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="248" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="442" name="Constant_555" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="200" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="443" name="Constant_554" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="208" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="444" name="Range_557" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="445" name="MVN_558" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="446" name="model.backbone.vit.norm.weight" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="69568" size="192" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.vit.norm.weight">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="447" name="Multiply_566" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="448" name="model.backbone.vit.norm.bias" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="69760" size="192" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.vit.norm.bias">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="449" name="node_layer_norm_4" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="layer_norm_4">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="450" name="Constant_575" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="69952" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="451" name="Constant_578" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="69956" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="452" name="Constant_570" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="23104" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="453" name="Constant_571" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="23108" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="454" name="FakeQuantize_579" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="455" name="QuantizeLinear_layer_norm_4_1" type="Convert" version="opset1">
			<data destination_type="i8" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I8" names="q_output_layer_norm_4_1">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="456" name="Convert_582" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="457" name="zero_point_layer_norm_4_1" type="Const" version="opset1">
			<data element_type="i8" shape="" offset="23112" size="1" />
			<output>
				<port id="0" precision="I8" names="zero_point_layer_norm_4_1" />
			</output>
		</layer>
		<layer id="458" name="Convert_581" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="459" name="Subtract_583" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="460" name="scale_layer_norm_4_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="69960" size="4" />
			<output>
				<port id="0" precision="FP32" names="scale_layer_norm_4_1" />
			</output>
		</layer>
		<layer id="461" name="DequantizeLinear_layer_norm_4_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="dq_output_layer_norm_4_1">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="462" name="val_1156" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="69968" size="32" />
			<output>
				<port id="0" precision="I64" names="val_1156">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="463" name="node_Reshape_1387" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_5">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>8</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="464" name="Constant_587" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="216" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="465" name="node_permute_3" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>8</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="permute_3">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="466" name="q_output_model.neck.baseline.deconv_layers.0.weight_1" type="Const" version="opset1">
			<data element_type="i8" shape="48, 16, 4, 4" offset="70000" size="12288" />
			<output>
				<port id="0" precision="I8" names="q_output_model.neck.baseline.deconv_layers.0.weight_1">
					<dim>48</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="467" name="Convert_597" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>48</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="468" name="zero_point_model.neck.baseline.deconv_layers.0.weight_1" type="Const" version="opset1">
			<data element_type="i8" shape="16" offset="82288" size="16" />
			<output>
				<port id="0" precision="I8" names="zero_point_model.neck.baseline.deconv_layers.0.weight_1">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="469" name="Convert_592" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="470" name="Constant_595" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="82304" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="471" name="Reshape_596" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="472" name="Subtract_598" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>48</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="473" name="scale_model.neck.baseline.deconv_layers.0.weight_1" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="82336" size="64" />
			<output>
				<port id="0" precision="FP32" names="scale_model.neck.baseline.deconv_layers.0.weight_1">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="474" name="Constant_593" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="82304" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="475" name="Reshape_594" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="476" name="DequantizeLinear_model.neck.baseline.deconv_layers.0.weight_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="dq_output_model.neck.baseline.deconv_layers.0.weight_1">
					<dim>48</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="477" name="ConvolutionBackpropData_601" type="ConvolutionBackpropData" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" output_padding="0, 0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="478" name="model.neck.baseline.deconv_layers.0.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="82400" size="64" />
			<output>
				<port id="0" precision="FP32" names="model.neck.baseline.deconv_layers.0.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="479" name="Constant_602" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="82304" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="480" name="Reshape_603" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="481" name="node_convolution" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="convolution">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="482" name="node_relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="relu">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="483" name="ShapeOf_606" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="484" name="Constant_607" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="200" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="485" name="Constant_608" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="288" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="486" name="Constant_609" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="487" name="Constant_611" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="200" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="488" name="node_Shape_182" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="val_192">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="489" name="val_194" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="82464" size="16" />
			<output>
				<port id="0" precision="I64" names="val_194">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="490" name="node_Concat_185" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="val_195">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="491" name="node_upsample_bilinear2d_1" type="Interpolate" version="opset11">
			<data mode="linear_onnx" shape_calculation_mode="sizes" coordinate_transformation_mode="align_corners" nearest_mode="floor" antialias="false" pads_begin="0, 0, 0, 0" pads_end="0, 0, 0, 0" cube_coeff="-0.75" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="upsample_bilinear2d_1">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>31</dim>
					<dim>31</dim>
				</port>
			</output>
		</layer>
		<layer id="492" name="model.neck.baseline.detail.stem.0.0.weight" type="Const" version="opset1">
			<data element_type="f32" shape="8, 3, 5, 5" offset="82480" size="2400" />
			<output>
				<port id="0" precision="FP32" names="model.neck.baseline.detail.stem.0.0.weight">
					<dim>8</dim>
					<dim>3</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="493" name="node_conv2d_1/WithoutBiases" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="2, 2" pads_end="2, 2" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>31</dim>
					<dim>31</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>3</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="494" name="model.neck.baseline.detail.stem.0.0.bias" type="Const" version="opset1">
			<data element_type="f32" shape="8" offset="84880" size="32" />
			<output>
				<port id="0" precision="FP32" names="model.neck.baseline.detail.stem.0.0.bias">
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="495" name="Constant_624" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="496" name="ShapeOf_630" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="497" name="ShapeOf_622" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="498" name="ShapeOf_623" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="499" name="Constant_625" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="288" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="500" name="Subtract_626" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="501" name="Broadcast_627" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="502" name="Concat_631" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="503" name="Reshape_632" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="504" name="node_conv2d_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv2d_1">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="505" name="node_relu_1" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="relu_1">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="506" name="model.neck.baseline.detail.stem.1.0.weight" type="Const" version="opset1">
			<data element_type="f32" shape="8, 8, 3, 3" offset="84912" size="2304" />
			<output>
				<port id="0" precision="FP32" names="model.neck.baseline.detail.stem.1.0.weight">
					<dim>8</dim>
					<dim>8</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="507" name="node_conv2d_2/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>8</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="508" name="model.neck.baseline.detail.stem.1.0.bias" type="Const" version="opset1">
			<data element_type="f32" shape="8" offset="87216" size="32" />
			<output>
				<port id="0" precision="FP32" names="model.neck.baseline.detail.stem.1.0.bias">
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="509" name="Constant_640" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="510" name="ShapeOf_646" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="511" name="ShapeOf_638" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="512" name="ShapeOf_639" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="513" name="Constant_641" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="288" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="514" name="Subtract_642" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="515" name="Broadcast_643" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="516" name="Concat_647" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="517" name="Reshape_648" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="518" name="node_conv2d_2" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv2d_2">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="519" name="node_relu_2" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="relu_2">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="520" name="node_cat_1" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="cat_1">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="521" name="model.neck.baseline.detail.join.0.weight" type="Const" version="opset1">
			<data element_type="f32" shape="16, 24, 3, 3" offset="87248" size="13824" />
			<output>
				<port id="0" precision="FP32" names="model.neck.baseline.detail.join.0.weight">
					<dim>16</dim>
					<dim>24</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="522" name="node_conv2d_3/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>24</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="523" name="model.neck.baseline.detail.join.0.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="101072" size="64" />
			<output>
				<port id="0" precision="FP32" names="model.neck.baseline.detail.join.0.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="524" name="Constant_657" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="525" name="ShapeOf_663" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="526" name="ShapeOf_655" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="527" name="ShapeOf_656" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="528" name="Constant_658" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="288" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="529" name="Subtract_659" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="530" name="Broadcast_660" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="531" name="Concat_664" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="532" name="Reshape_665" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="533" name="node_conv2d_3" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv2d_3">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="534" name="node_relu_3" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="relu_3">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="535" name="node_add_25" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_25">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="536" name="unsqueeze_1" type="Const" version="opset1">
			<data element_type="f32" shape="17, 16, 1, 1" offset="101136" size="1088" />
			<output>
				<port id="0" precision="FP32" names="unsqueeze_1">
					<dim>17</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="537" name="node_conv2d_4/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>17</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="538" name="slice_5" type="Const" version="opset1">
			<data element_type="f32" shape="17" offset="102224" size="68" />
			<output>
				<port id="0" precision="FP32" names="slice_5">
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="539" name="Constant_674" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="540" name="ShapeOf_680" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="541" name="ShapeOf_672" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="542" name="ShapeOf_673" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="543" name="Constant_675" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="288" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="544" name="Subtract_676" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="545" name="Broadcast_677" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="546" name="Concat_681" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="547" name="Reshape_682" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>17</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>17</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="548" name="node_conv2d_4" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>17</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv2d_4">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="549" name="val_1157" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="102296" size="24" />
			<output>
				<port id="0" precision="I64" names="val_1157">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="550" name="node_Reshape_1390" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_7">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="551" name="Constant_686" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="208" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="552" name="TopK_687" type="TopK" version="opset11">
			<data axis="2" mode="max" sort="value" index_element_type="i64" stable="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="553" name="Constant_688" type="Const" version="opset1">
			<data element_type="u64" shape="" offset="288" size="8" />
			<output>
				<port id="0" precision="U64" />
			</output>
		</layer>
		<layer id="554" name="node_argmax" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="U64" />
			</input>
			<output>
				<port id="2" precision="I64" names="argmax">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="555" name="val_226" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="102320" size="8" />
			<output>
				<port id="0" precision="I64" names="val_226" />
			</output>
		</layer>
		<layer id="556" name="node_remainder" type="FloorMod" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="remainder">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="557" name="node_unsqueeze_2" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="unsqueeze_2">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="558" name="node_Div_225" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="val_235">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="559" name="val_240" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="200" size="8" />
			<output>
				<port id="0" precision="I64" names="val_240" />
			</output>
		</layer>
		<layer id="560" name="node_Less_217" type="Less" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="BOOL" names="val_227">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="561" name="val_229" type="Const" version="opset1">
			<data element_type="boolean" shape="" offset="23112" size="1" />
			<output>
				<port id="0" precision="BOOL" names="val_229" />
			</output>
		</layer>
		<layer id="562" name="node_Equal_220" type="Equal" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="BOOL" />
			</input>
			<output>
				<port id="2" precision="BOOL" names="val_230">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="563" name="node_Cast_222" type="Convert" version="opset1">
			<data destination_type="boolean" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="BOOL" names="val_232">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="564" name="node_And_223" type="LogicalAnd" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="BOOL">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="val_233">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="565" name="node_Cast_224" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="val_234">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="566" name="node_floor_divide" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="floor_divide">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="567" name="node_unsqueeze_4" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="unsqueeze_4">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="568" name="node_stack_2" type="Concat" version="opset1">
			<data axis="2" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="stack_2">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="569" name="node_convert_element_type_default" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="convert_element_type_default">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="570" name="val_323" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="102328" size="4" />
			<output>
				<port id="0" precision="FP32" names="val_323" />
			</output>
		</layer>
		<layer id="571" name="val_321" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="102332" size="4" />
			<output>
				<port id="0" precision="FP32" names="val_321" />
			</output>
		</layer>
		<layer id="572" name="val_249" type="Const" version="opset1">
			<data element_type="f32" shape="7" offset="102336" size="28" />
			<output>
				<port id="0" precision="FP32" names="val_249">
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="573" name="val_248" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="102368" size="8" />
			<output>
				<port id="0" precision="I64" names="val_248" />
			</output>
		</layer>
		<layer id="574" name="arange_1" type="Const" version="opset1">
			<data element_type="i64" shape="16" offset="102376" size="128" />
			<output>
				<port id="0" precision="I64" names="arange_1">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="575" name="val_242" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="102504" size="8" />
			<output>
				<port id="0" precision="I64" names="val_242" />
			</output>
		</layer>
		<layer id="576" name="arange" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="102512" size="24" />
			<output>
				<port id="0" precision="I64" names="arange">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="577" name="node_add_29" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="add_29">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="578" name="Maximum_723" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="579" name="node_clamp_2" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="clamp_2">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="580" name="node_unsqueeze_5" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="unsqueeze_5">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="581" name="node_sub_6" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="sub_6">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="582" name="val_237" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="288" size="8" />
			<output>
				<port id="0" precision="I64" names="val_237" />
			</output>
		</layer>
		<layer id="583" name="node_add_30" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="add_30">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="584" name="val_161" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="208" size="8" />
			<output>
				<port id="0" precision="I64" names="val_161" />
			</output>
		</layer>
		<layer id="585" name="node_add_31" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="add_31">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="586" name="Maximum_729" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="587" name="node_clamp_3" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="clamp_3">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="588" name="node_Unsqueeze_257" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="val_267">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="589" name="node_GatherND_259" type="GatherND" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>7</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_269">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="590" name="Constant_733" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="591" name="ShapeOf_734" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="592" name="Broadcast_735" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="593" name="node_Slice_263" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_273">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="594" name="node_unbind_2__0" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_7">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="595" name="node_unsqueeze_6" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_6">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="596" name="node_mul_48" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_48">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="597" name="node_sum_1" type="ReduceSum" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sum_1">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="598" name="node_Unsqueeze_276" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_286">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="599" name="Constant_741" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="600" name="ShapeOf_742" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="601" name="Broadcast_743" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="602" name="node_Slice_267" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_277">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="603" name="node_unbind_2__1" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_8">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="604" name="node_unsqueeze_7" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_7">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="605" name="node_mul_49" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_49">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="606" name="node_sum_2" type="ReduceSum" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sum_2">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="607" name="node_Unsqueeze_278" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_288">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="608" name="Constant_749" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="609" name="ShapeOf_750" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="610" name="Broadcast_751" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="611" name="node_Slice_271" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_281">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="612" name="node_unbind_2__2" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_9">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="613" name="node_unsqueeze_8" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_8">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="614" name="node_mul_50" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_50">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="615" name="node_sum_3" type="ReduceSum" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sum_3">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="616" name="node_Unsqueeze_280" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_290">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="617" name="node_stack" type="Concat" version="opset1">
			<data axis="2" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="stack">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="618" name="node_unsqueeze_9" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_9">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="619" name="node_add_26" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="add_26">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="620" name="Maximum_706" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="621" name="node_clamp" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="clamp">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="622" name="node_unsqueeze_3" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="unsqueeze_3">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="623" name="node_sub_5" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="sub_5">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="624" name="node_add_27" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="add_27">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="625" name="node_add_28" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="add_28">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="626" name="Maximum_716" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="627" name="node_clamp_1" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="clamp_1">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="628" name="node_Unsqueeze_243" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="val_253">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="629" name="node_GatherND_245" type="GatherND" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>7</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_255">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="630" name="node_unsqueeze_10" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_10">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="631" name="node_mul_51" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_51">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="632" name="val_311" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="102536" size="8" />
			<output>
				<port id="0" precision="I64" names="val_311">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="633" name="node_sum_4" type="ReduceSum" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sum_4">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="634" name="val_1158" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="102544" size="24" />
			<output>
				<port id="0" precision="I64" names="val_1158">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="635" name="node_Reshape_1397" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_8">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>9</dim>
				</port>
			</output>
		</layer>
		<layer id="636" name="Constant_784" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="102568" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="637" name="n0_2" type="ReduceMax" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="amax">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="638" name="Constant_779" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="102568" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="639" name="val_318" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="102572" size="4" />
			<output>
				<port id="0" precision="FP32" names="val_318" />
			</output>
		</layer>
		<layer id="640" name="n0_3" type="ReduceMax" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>9</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="amax_1">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="641" name="Maximum_780" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="642" name="node_clamp_4" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="clamp_4">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="643" name="node_div_1" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="div_1">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="644" name="Maximum_785" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="645" name="node_clamp_5" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="clamp_5">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="646" name="node_unsqueeze_11" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_11">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="647" name="node_mul_57" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>9</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_57">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>9</dim>
				</port>
			</output>
		</layer>
		<layer id="648" name="Maximum_791" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>9</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>9</dim>
				</port>
			</output>
		</layer>
		<layer id="649" name="node_clamp_6" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>9</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="clamp_6">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>9</dim>
				</port>
			</output>
		</layer>
		<layer id="650" name="node_log" type="Log" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>9</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="log">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>9</dim>
				</port>
			</output>
		</layer>
		<layer id="651" name="val_352" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="102576" size="8" />
			<output>
				<port id="0" precision="I64" names="val_352">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="652" name="val_353" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="102584" size="8" />
			<output>
				<port id="0" precision="I64" names="val_353">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="653" name="Constant_838" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="654" name="ShapeOf_839" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="655" name="Broadcast_840" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="656" name="node_Slice_345" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>9</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_355">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="657" name="node_unbind_3__7" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_17">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="658" name="val_341" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="102592" size="8" />
			<output>
				<port id="0" precision="I64" names="val_341">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="659" name="Constant_819" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="660" name="ShapeOf_820" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="661" name="Broadcast_821" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="662" name="node_Slice_333" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>9</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_343">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="663" name="node_unbind_3__4" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_14">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="664" name="scalar_tensor_default" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="102600" size="4" />
			<output>
				<port id="0" precision="FP32" names="scalar_tensor_default" />
			</output>
		</layer>
		<layer id="665" name="node_mul_58" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_58">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="666" name="node_sub_10" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_10">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="667" name="Constant_802" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="668" name="ShapeOf_803" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="669" name="Broadcast_804" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="670" name="node_Slice_321" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>9</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_331">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="671" name="node_unbind_3__1" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_11">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="672" name="node_add_34" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_34">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="673" name="val_360" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="102604" size="4" />
			<output>
				<port id="0" precision="FP32" names="val_360" />
			</output>
		</layer>
		<layer id="674" name="node_add_35" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="add_35">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="675" name="val_345" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="102368" size="8" />
			<output>
				<port id="0" precision="I64" names="val_345">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="676" name="Constant_828" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="677" name="ShapeOf_829" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="678" name="Broadcast_830" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="679" name="node_Slice_337" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>9</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_347">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="680" name="node_unbind_3__5" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_15">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="681" name="Constant_810" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="682" name="ShapeOf_811" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="683" name="Broadcast_812" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="684" name="node_Slice_329" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>9</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_339">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="685" name="node_unbind_3__3" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_13">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="686" name="node_sub_7" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_7">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="687" name="node_div_2" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="div_2">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="688" name="node_mul_63" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_63">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="689" name="val_357" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="102608" size="8" />
			<output>
				<port id="0" precision="I64" names="val_357">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="690" name="Constant_847" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="691" name="ShapeOf_848" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="692" name="Broadcast_849" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="693" name="node_Slice_349" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>9</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_359">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="694" name="node_unbind_3__8" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_18">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="695" name="Constant_794" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="696" name="ShapeOf_795" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="697" name="Broadcast_796" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="698" name="node_Slice_317" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>9</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_327">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="699" name="node_unbind_3__0" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_10">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="700" name="node_add_36" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_36">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="701" name="node_add_37" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_37">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="702" name="node_add_38" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_38">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="703" name="node_sub_11" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_11">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="704" name="node_add_39" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_39">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="705" name="node_sub_12" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_12">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="706" name="node_div_4" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="div_4">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="707" name="node_sub_8" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_8">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="708" name="node_div_3" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="div_3">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="709" name="node_mul_64" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_64">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="710" name="node_sub_14" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_14">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="711" name="node_Unsqueeze_352" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_362">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="712" name="node_sub_9" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_9">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="713" name="node_add_32" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="714" name="node_add_33" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="add_33">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="715" name="node_mul_65" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_65">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="716" name="node_mul_66" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_66">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="717" name="node_sub_15" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_15">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="718" name="node_Unsqueeze_354" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_364">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="719" name="node_stack_1" type="Concat" version="opset1">
			<data axis="2" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="stack_1">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="720" name="node_mul_61" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_61">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="721" name="node_mul_62" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_62">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="722" name="node_sub_13" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_13">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="723" name="node_unsqueeze_12" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_12">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="724" name="node_eq_30" type="Equal" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="BOOL" names="eq_30">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="725" name="node_where" type="Select" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="where">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="726" name="node_div_5" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="div_5">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="727" name="node_sub_16" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_16">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="728" name="sub_17" type="Const" version="opset1">
			<data element_type="f32" shape="2" offset="102616" size="8" />
			<output>
				<port id="0" precision="FP32" names="sub_17">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="729" name="node_div_6" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="div_6">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="730" name="Maximum_897" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="731" name="node_clamp_7" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="clamp_7">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="732" name="Constant_946" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="102624" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="733" name="Constant_928" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="102568" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="734" name="Maximum_929" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="735" name="node_clamp_8" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="clamp_8">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="736" name="node_pow_3" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="pow_3">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="737" name="convert_element_type_default_1" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="102628" size="64" />
			<output>
				<port id="0" precision="FP32" names="convert_element_type_default_1">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="738" name="node_mul_67" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_67">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="739" name="Constant_908" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="740" name="ShapeOf_909" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="741" name="Broadcast_910" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="742" name="node_Slice_368" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_378">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="743" name="node_unbind_4__1" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_20">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="744" name="node_unsqueeze_14" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_14">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="745" name="node_sub_19" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_19">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="746" name="node_pow_2" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="pow_2">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="747" name="val_382" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="102692" size="4" />
			<output>
				<port id="0" precision="FP32" names="val_382" />
			</output>
		</layer>
		<layer id="748" name="node_div_8" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="div_8">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="749" name="node_exp_1" type="Exp" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="exp_1">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="750" name="node_unsqueeze_15" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_15">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="751" name="node_mul_68" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_68">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="752" name="node_sum_5" type="ReduceSum" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sum_5">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="753" name="Constant_900" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="754" name="ShapeOf_901" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="755" name="Broadcast_902" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="756" name="node_Slice_364" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_374">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="757" name="node_unbind_4__0" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_19">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="758" name="node_unsqueeze_13" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_13">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="759" name="node_sub_18" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_18">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="760" name="node_pow_1" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="pow_1">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="761" name="node_div_7" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="div_7">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="762" name="node_exp" type="Exp" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="exp">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="763" name="node_mul_69" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_69">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="764" name="node_sum_6" type="ReduceSum" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sum_6">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="765" name="Constant_939" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="102568" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="766" name="val_390" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="102696" size="16" />
			<output>
				<port id="0" precision="I64" names="val_390">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="767" name="node_sum_7" type="ReduceSum" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sum_7">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="768" name="Maximum_940" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="769" name="node_clamp_9" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="clamp_9">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="770" name="node_div_9" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="div_9">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="771" name="val_392" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="102712" size="4" />
			<output>
				<port id="0" precision="FP32" names="val_392" />
			</output>
		</layer>
		<layer id="772" name="node_div_10" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="div_10">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="773" name="Maximum_947" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="774" name="node_clamp_10" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="clamp_10">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="775" name="val_394" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="102716" size="4" />
			<output>
				<port id="0" precision="FP32" names="val_394" />
			</output>
		</layer>
		<layer id="776" name="node_div_11" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="div_11">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="777" name="Maximum_951" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="778" name="node_clamp_11" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="clamp_11">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="779" name="node_mul_70" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_70">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="780" name="node_unsqueeze_16" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_16">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="781" name="node_cat_2" type="Concat" version="opset1">
			<data axis="2" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="cat_2">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="782" name="Constant_1911" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="102720" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="783" name="node_Transpose_902" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_922">
					<dim>17</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="784" name="val_422" type="Const" version="opset1">
			<data element_type="i64" shape="3, 1" offset="102744" size="24" />
			<output>
				<port id="0" precision="I64" names="val_422">
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="785" name="node_GatherND_908" type="GatherND" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>17</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_928">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="786" name="Constant_1914" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="102720" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="787" name="node_index_8" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="index_8">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="788" name="node_slice_33" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="slice_33">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="789" name="node_pow_7" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="pow_7">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="790" name="val_1020" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="102768" size="4" />
			<output>
				<port id="0" precision="FP32" names="val_1020" />
			</output>
		</layer>
		<layer id="791" name="node_add_83" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="add_83">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="792" name="node_mul_146" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_146">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="793" name="sub_23" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1" offset="102772" size="256" />
			<output>
				<port id="0" precision="FP32" names="sub_23">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="794" name="Constant_963" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="288" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="795" name="node_select" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="select">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="796" name="Constant_965" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="103032" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="797" name="node_Transpose_424" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_434">
					<dim>17</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="798" name="node_GatherND_430" type="GatherND" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>17</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_440">
					<dim>3</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="799" name="Constant_968" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="103032" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="800" name="node_index_3" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="index_3">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="801" name="val_441" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="103048" size="4" />
			<output>
				<port id="0" precision="FP32" names="val_441" />
			</output>
		</layer>
		<layer id="802" name="node_gt_2" type="Greater" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="BOOL" names="gt_2">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="803" name="node_Cast_433" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="val_443">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="804" name="node_ReduceMax_436" type="ReduceMax" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="val_446">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="805" name="node_any_1" type="Convert" version="opset1">
			<data destination_type="boolean" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="BOOL" names="any_1">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="806" name="node_bitwise_not" type="LogicalNot" version="opset1">
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="BOOL" names="bitwise_not">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="807" name="node_bitwise_or" type="LogicalOr" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="BOOL">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="bitwise_or">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="808" name="node_unsqueeze_17" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="unsqueeze_17">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="809" name="node_slice_9" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="slice_9">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="810" name="Constant_957" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="102720" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="811" name="node_Transpose_407" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_417">
					<dim>17</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="812" name="node_GatherND_413" type="GatherND" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>17</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_423">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="813" name="Constant_961" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="102720" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="814" name="node_index_2" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="index_2">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="815" name="node_where_1" type="Select" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>2</dim>
				</port>
				<port id="2" precision="FP32" />
			</input>
			<output>
				<port id="3" precision="FP32" names="where_1">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="816" name="n0_4" type="ReduceMin" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="amin">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="817" name="node_where_2" type="Select" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>2</dim>
				</port>
				<port id="2" precision="FP32" />
			</input>
			<output>
				<port id="3" precision="FP32" names="where_2">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="818" name="n0_5" type="ReduceMax" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="amax_2">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="819" name="node_add_40" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_40">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="820" name="node_div_12" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="div_12">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="821" name="val_470" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="103052" size="4" />
			<output>
				<port id="0" precision="FP32" names="val_470" />
			</output>
		</layer>
		<layer id="822" name="node_sub_20" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_20">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="823" name="Constant_983" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="208" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="824" name="node_select_1" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="select_1">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="825" name="Constant_985" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="208" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="826" name="node_select_2" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="select_2">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="827" name="node_maximum" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="maximum">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="828" name="val_468" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="103056" size="4" />
			<output>
				<port id="0" precision="FP32" names="val_468" />
			</output>
		</layer>
		<layer id="829" name="node_mul_73" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_73">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="830" name="Maximum_991" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="831" name="node_clamp_12" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="clamp_12">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="832" name="node_Unsqueeze_463" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_473">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="833" name="node_stack_3" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="stack_3">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="834" name="node_cat_3" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="cat_3">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="835" name="node_unsqueeze_20" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_20">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="836" name="node_slice_15" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="slice_15">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="837" name="node_mul_74" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_74">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="838" name="node_slice_17" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="slice_17">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="839" name="node_add_41" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_41">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="840" name="node_mul_75" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_75">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="841" name="node_sub_24" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_24">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="842" name="node_unsqueeze_22" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_22">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="843" name="Constant_1007" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="31448" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="844" name="node_select_3" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="select_3">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="845" name="val_552" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="103064" size="8" />
			<output>
				<port id="0" precision="I64" names="val_552">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="846" name="node_Concat_544" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="val_554">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="847" name="node_expand_1" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="expand_1">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="848" name="node_Unsqueeze_551" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_561">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="849" name="node_unsqueeze_23" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_23">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="850" name="Constant_1010" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="31448" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="851" name="node_select_4" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="select_4">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="852" name="node_expand_2" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="expand_2">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="853" name="node_Unsqueeze_553" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_563">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="854" name="node_stack_4" type="Concat" version="opset1">
			<data axis="3" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="stack_4">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>64</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="855" name="node_GridSample_1131" type="GridSample" version="opset9">
			<data align_corners="true" mode="bilinear" padding_mode="zeros" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>128</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>64</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="grid_sampler">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="856" name="node_avg_pool2d" type="AvgPool" version="opset1">
			<data kernel="2, 2" strides="2, 2" pads_begin="0, 0" pads_end="0, 0" exclude-pad="false" auto_pad="explicit" rounding_type="floor" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="avg_pool2d">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="857" name="Constant_1032" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="103072" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="858" name="Constant_1035" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="103076" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="859" name="Constant_1027" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="23104" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="860" name="Constant_1028" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="23108" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="861" name="FakeQuantize_1036" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="862" name="QuantizeLinear_avg_pool2d_1" type="Convert" version="opset1">
			<data destination_type="i8" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I8" names="q_output_avg_pool2d_1">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="863" name="Convert_1039" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="864" name="zero_point_avg_pool2d_1" type="Const" version="opset1">
			<data element_type="i8" shape="" offset="55132" size="1" />
			<output>
				<port id="0" precision="I8" names="zero_point_avg_pool2d_1" />
			</output>
		</layer>
		<layer id="865" name="Convert_1038" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="866" name="Subtract_1040" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="867" name="scale_avg_pool2d_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="103080" size="4" />
			<output>
				<port id="0" precision="FP32" names="scale_avg_pool2d_1" />
			</output>
		</layer>
		<layer id="868" name="DequantizeLinear_avg_pool2d_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="dq_output_avg_pool2d_1">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="869" name="node_conv2d_5/WithoutBiases" type="Convolution" version="opset1">
			<data strides="8, 8" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>3</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>4</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="870" name="Constant_1045" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="871" name="ShapeOf_1051" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="872" name="ShapeOf_1043" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>4</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="873" name="ShapeOf_1044" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="874" name="Constant_1046" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="288" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="875" name="Subtract_1047" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="876" name="Broadcast_1048" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="877" name="Concat_1052" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="878" name="Reshape_1053" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="879" name="node_conv2d_5" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>4</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv2d_5">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>4</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="880" name="val_1159" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="103088" size="24" />
			<output>
				<port id="0" precision="I64" names="val_1159">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="881" name="node_Reshape_1416" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>4</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_9">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="882" name="Constant_1057" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="10016" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="883" name="node_transpose_3" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="transpose_3">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="884" name="Constant_1061" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="103112" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="885" name="Constant_1062" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="103136" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="886" name="Constant_1060" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="4" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="887" name="node_pad" type="Pad" version="opset12">
			<data pad_mode="constant" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
				<port id="3" precision="FP32" />
			</input>
			<output>
				<port id="4" precision="FP32" names="pad">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="888" name="model.backbone.window_places" type="Const" version="opset1">
			<data element_type="f32" shape="1, 17, 48" offset="103160" size="3264" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.window_places">
					<dim>1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="889" name="node_add_42" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_42">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="890" name="Constant_1068" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="248" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="891" name="Constant_1067" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="200" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="892" name="Constant_1066" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="208" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="893" name="Range_1069" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="894" name="MVN_1070" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="895" name="Multiply_1078" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="896" name="node_layer_norm_5" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="layer_norm_5">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="897" name="node_layer_norm_5_0_0/nncf_smooth_quant_scale" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 48" offset="106424" size="192" />
			<output>
				<port id="0" precision="FP32" names="node_layer_norm_5_0_0/nncf_smooth_quant_scale">
					<dim>1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="898" name="node_layer_norm_5_0_0/nncf_smooth_quant" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="node_layer_norm_5_0_0/nncf_smooth_quant_output">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="899" name="Constant_1089" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="106616" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="900" name="Constant_1092" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="106620" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="901" name="Constant_1084" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="23104" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="902" name="Constant_1085" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="23108" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="903" name="FakeQuantize_1093" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="904" name="QuantizeLinear_node_layer_norm_5_0_0/nncf_smooth_quant_output_1" type="Convert" version="opset1">
			<data destination_type="i8" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I8" names="q_output_node_layer_norm_5_0_0/nncf_smooth_quant_output_1">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="905" name="Convert_1096" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="906" name="zero_point_node_layer_norm_5_0_0/nncf_smooth_quant_output_1" type="Const" version="opset1">
			<data element_type="i8" shape="" offset="106624" size="1" />
			<output>
				<port id="0" precision="I8" names="zero_point_node_layer_norm_5_0_0/nncf_smooth_quant_output_1" />
			</output>
		</layer>
		<layer id="907" name="Convert_1095" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="908" name="Subtract_1097" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="909" name="scale_node_layer_norm_5_0_0/nncf_smooth_quant_output_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="106628" size="4" />
			<output>
				<port id="0" precision="FP32" names="scale_node_layer_norm_5_0_0/nncf_smooth_quant_output_1" />
			</output>
		</layer>
		<layer id="910" name="DequantizeLinear_node_layer_norm_5_0_0/nncf_smooth_quant_output_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="dq_output_node_layer_norm_5_0_0/nncf_smooth_quant_output_1">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="911" name="q_output_val_572_1" type="Const" version="opset1">
			<data element_type="i8" shape="48, 144" offset="106632" size="6912" />
			<output>
				<port id="0" precision="I8" names="q_output_val_572_1">
					<dim>48</dim>
					<dim>144</dim>
				</port>
			</output>
		</layer>
		<layer id="912" name="Convert_1107" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>48</dim>
					<dim>144</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>144</dim>
				</port>
			</output>
		</layer>
		<layer id="913" name="zero_point_val_572_1" type="Const" version="opset1">
			<data element_type="i8" shape="144" offset="30032" size="144" />
			<output>
				<port id="0" precision="I8" names="zero_point_val_572_1">
					<dim>144</dim>
				</port>
			</output>
		</layer>
		<layer id="914" name="Convert_1102" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>144</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>144</dim>
				</port>
			</output>
		</layer>
		<layer id="915" name="Constant_1105" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="30176" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="916" name="Reshape_1106" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>144</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>144</dim>
				</port>
			</output>
		</layer>
		<layer id="917" name="Subtract_1108" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>144</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>144</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>48</dim>
					<dim>144</dim>
				</port>
			</output>
		</layer>
		<layer id="918" name="scale_val_572_1" type="Const" version="opset1">
			<data element_type="f32" shape="144" offset="113544" size="576" />
			<output>
				<port id="0" precision="FP32" names="scale_val_572_1">
					<dim>144</dim>
				</port>
			</output>
		</layer>
		<layer id="919" name="Constant_1103" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="30176" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="920" name="Reshape_1104" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>144</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>144</dim>
				</port>
			</output>
		</layer>
		<layer id="921" name="DequantizeLinear_val_572_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>144</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>144</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="dq_output_val_572_1">
					<dim>48</dim>
					<dim>144</dim>
				</port>
			</output>
		</layer>
		<layer id="922" name="node_MatMul_561" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>144</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_573">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>144</dim>
				</port>
			</output>
		</layer>
		<layer id="923" name="node_linear_8" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>144</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>144</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_8">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>144</dim>
				</port>
			</output>
		</layer>
		<layer id="924" name="val_1160" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="114120" size="40" />
			<output>
				<port id="0" precision="I64" names="val_1160">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="925" name="node_Reshape_1419" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>144</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_10">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="926" name="Constant_1114" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="31384" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="927" name="node_permute_4" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="permute_4">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>3</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="928" name="Constant_1116" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="929" name="ShapeOf_1117" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="930" name="Broadcast_1118" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="931" name="node_Slice_572" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>3</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_584">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>3</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="932" name="node_unbind_5__0" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>3</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_21">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="933" name="node_Mul_603" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_615">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="934" name="Constant_1124" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="935" name="ShapeOf_1125" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="936" name="Broadcast_1126" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="937" name="node_Slice_576" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>3</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_588">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>3</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="938" name="node_unbind_5__1" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>3</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_22">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="939" name="node_Shape_590" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="val_602">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="940" name="Constant_1149" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="941" name="ShapeOf_1150" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="942" name="Broadcast_1151" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="943" name="Constant_1155" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="200" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="944" name="node_Slice_593" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="val_605">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="945" name="Constant_1141" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="946" name="ShapeOf_1142" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="947" name="Broadcast_1143" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="948" name="Constant_1147" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="200" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="949" name="node_Slice_592" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="val_604">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="950" name="node_Concat_597" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="val_609">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="951" name="node_Reshape_598" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_610">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="952" name="Constant_1167" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="10016" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="953" name="node_Transpose_599" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_611">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="954" name="Constant_1157" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="955" name="ShapeOf_1158" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="956" name="Broadcast_1159" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="957" name="Constant_1163" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="200" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="958" name="node_Slice_595" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="val_607">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="959" name="node_Concat_600" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="val_612">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="960" name="node_Reshape_601" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_613">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>16</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="961" name="node_Mul_606" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>16</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_618">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>16</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="962" name="node_MatMul_607" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>16</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_619">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>17</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="963" name="node_Softmax_608" type="SoftMax" version="opset8">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>17</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="val_620">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>17</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="964" name="Constant_1132" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="965" name="ShapeOf_1133" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="966" name="Broadcast_1134" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="967" name="node_Slice_580" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>3</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_592">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>3</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="968" name="node_unbind_5__2" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>3</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_23">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="969" name="node_scaled_dot_product_attention_2" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>17</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="scaled_dot_product_attention_2">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="970" name="Constant_1176" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="31456" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="971" name="node_transpose_4" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="transpose_4">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="972" name="val_1161" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="114160" size="24" />
			<output>
				<port id="0" precision="I64" names="val_1161">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="973" name="node_Reshape_1422" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_11">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="974" name="node_Reshape_1422_0_0/nncf_smooth_quant_scale" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 48" offset="114184" size="192" />
			<output>
				<port id="0" precision="FP32" names="node_Reshape_1422_0_0/nncf_smooth_quant_scale">
					<dim>1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="975" name="node_Reshape_1422_0_0/nncf_smooth_quant" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="node_Reshape_1422_0_0/nncf_smooth_quant_output">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="976" name="Constant_1189" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="114376" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="977" name="Constant_1192" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="114380" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="978" name="Constant_1184" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="23104" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="979" name="Constant_1185" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="23108" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="980" name="FakeQuantize_1193" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="981" name="QuantizeLinear_node_Reshape_1422_0_0/nncf_smooth_quant_output_1" type="Convert" version="opset1">
			<data destination_type="i8" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I8" names="q_output_node_Reshape_1422_0_0/nncf_smooth_quant_output_1">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="982" name="Convert_1196" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="983" name="zero_point_node_Reshape_1422_0_0/nncf_smooth_quant_output_1" type="Const" version="opset1">
			<data element_type="i8" shape="" offset="35200" size="1" />
			<output>
				<port id="0" precision="I8" names="zero_point_node_Reshape_1422_0_0/nncf_smooth_quant_output_1" />
			</output>
		</layer>
		<layer id="984" name="Convert_1195" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="985" name="Subtract_1197" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="986" name="scale_node_Reshape_1422_0_0/nncf_smooth_quant_output_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="114384" size="4" />
			<output>
				<port id="0" precision="FP32" names="scale_node_Reshape_1422_0_0/nncf_smooth_quant_output_1" />
			</output>
		</layer>
		<layer id="987" name="DequantizeLinear_node_Reshape_1422_0_0/nncf_smooth_quant_output_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="dq_output_node_Reshape_1422_0_0/nncf_smooth_quant_output_1">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="988" name="q_output_val_626_1" type="Const" version="opset1">
			<data element_type="i8" shape="48, 48" offset="114388" size="2304" />
			<output>
				<port id="0" precision="I8" names="q_output_val_626_1">
					<dim>48</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="989" name="Convert_1207" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>48</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="990" name="zero_point_val_626_1" type="Const" version="opset1">
			<data element_type="i8" shape="48" offset="9528" size="48" />
			<output>
				<port id="0" precision="I8" names="zero_point_val_626_1">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="991" name="Convert_1202" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="992" name="Constant_1205" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="34024" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="993" name="Reshape_1206" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="994" name="Subtract_1208" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>48</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="995" name="scale_val_626_1" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="116692" size="192" />
			<output>
				<port id="0" precision="FP32" names="scale_val_626_1">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="996" name="Constant_1203" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="34024" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="997" name="Reshape_1204" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="998" name="DequantizeLinear_val_626_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="dq_output_val_626_1">
					<dim>48</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="999" name="node_MatMul_615" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_627">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1000" name="node_linear_9" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_9">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1001" name="node_mul_90" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_90">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1002" name="node_add_43" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_43">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1003" name="Constant_1216" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="248" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1004" name="Constant_1215" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="200" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1005" name="Constant_1214" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="208" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1006" name="Range_1217" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1007" name="MVN_1218" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1008" name="Multiply_1226" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1009" name="node_layer_norm_6" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="layer_norm_6">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1010" name="node_layer_norm_6_0_0/nncf_smooth_quant_scale" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 48" offset="116884" size="192" />
			<output>
				<port id="0" precision="FP32" names="node_layer_norm_6_0_0/nncf_smooth_quant_scale">
					<dim>1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1011" name="node_layer_norm_6_0_0/nncf_smooth_quant" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="node_layer_norm_6_0_0/nncf_smooth_quant_output">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1012" name="Constant_1237" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="117076" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1013" name="Constant_1240" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="117080" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1014" name="Constant_1232" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="23104" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1015" name="Constant_1233" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="23108" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1016" name="FakeQuantize_1241" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1017" name="QuantizeLinear_node_layer_norm_6_0_0/nncf_smooth_quant_output_1" type="Convert" version="opset1">
			<data destination_type="i8" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I8" names="q_output_node_layer_norm_6_0_0/nncf_smooth_quant_output_1">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1018" name="Convert_1244" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1019" name="zero_point_node_layer_norm_6_0_0/nncf_smooth_quant_output_1" type="Const" version="opset1">
			<data element_type="i8" shape="" offset="117084" size="1" />
			<output>
				<port id="0" precision="I8" names="zero_point_node_layer_norm_6_0_0/nncf_smooth_quant_output_1" />
			</output>
		</layer>
		<layer id="1020" name="Convert_1243" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="1021" name="Subtract_1245" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1022" name="scale_node_layer_norm_6_0_0/nncf_smooth_quant_output_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="117088" size="4" />
			<output>
				<port id="0" precision="FP32" names="scale_node_layer_norm_6_0_0/nncf_smooth_quant_output_1" />
			</output>
		</layer>
		<layer id="1023" name="DequantizeLinear_node_layer_norm_6_0_0/nncf_smooth_quant_output_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="dq_output_node_layer_norm_6_0_0/nncf_smooth_quant_output_1">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1024" name="q_output_val_630_1" type="Const" version="opset1">
			<data element_type="i8" shape="48, 96" offset="117092" size="4608" />
			<output>
				<port id="0" precision="I8" names="q_output_val_630_1">
					<dim>48</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1025" name="Convert_1255" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>48</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1026" name="zero_point_val_630_1" type="Const" version="opset1">
			<data element_type="i8" shape="96" offset="39816" size="96" />
			<output>
				<port id="0" precision="I8" names="zero_point_val_630_1">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1027" name="Convert_1250" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1028" name="Constant_1253" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="39912" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1029" name="Reshape_1254" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1030" name="Subtract_1256" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>48</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1031" name="scale_val_630_1" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="121700" size="384" />
			<output>
				<port id="0" precision="FP32" names="scale_val_630_1">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1032" name="Constant_1251" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="39912" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1033" name="Reshape_1252" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1034" name="DequantizeLinear_val_630_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="dq_output_val_630_1">
					<dim>48</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1035" name="node_MatMul_617" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_631">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1036" name="node_linear_10" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_10">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1037" name="node_gelu_2" type="Gelu" version="opset7">
			<data approximation_mode="ERF" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="gelu_2">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1038" name="node_gelu_2_0_0/nncf_smooth_quant_scale" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 96" offset="122084" size="384" />
			<output>
				<port id="0" precision="FP32" names="node_gelu_2_0_0/nncf_smooth_quant_scale">
					<dim>1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1039" name="node_gelu_2_0_0/nncf_smooth_quant" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="node_gelu_2_0_0/nncf_smooth_quant_output">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1040" name="Constant_1270" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="122468" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1041" name="Constant_1273" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="122472" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1042" name="Constant_1265" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="23104" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1043" name="Constant_1266" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="23108" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1044" name="FakeQuantize_1274" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1045" name="QuantizeLinear_node_gelu_2_0_0/nncf_smooth_quant_output_1" type="Convert" version="opset1">
			<data destination_type="i8" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I8" names="q_output_node_gelu_2_0_0/nncf_smooth_quant_output_1">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1046" name="Convert_1277" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1047" name="zero_point_node_gelu_2_0_0/nncf_smooth_quant_output_1" type="Const" version="opset1">
			<data element_type="i8" shape="" offset="122476" size="1" />
			<output>
				<port id="0" precision="I8" names="zero_point_node_gelu_2_0_0/nncf_smooth_quant_output_1" />
			</output>
		</layer>
		<layer id="1048" name="Convert_1276" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="1049" name="Subtract_1278" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1050" name="scale_node_gelu_2_0_0/nncf_smooth_quant_output_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="122480" size="4" />
			<output>
				<port id="0" precision="FP32" names="scale_node_gelu_2_0_0/nncf_smooth_quant_output_1" />
			</output>
		</layer>
		<layer id="1051" name="DequantizeLinear_node_gelu_2_0_0/nncf_smooth_quant_output_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="dq_output_node_gelu_2_0_0/nncf_smooth_quant_output_1">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1052" name="q_output_val_632_1" type="Const" version="opset1">
			<data element_type="i8" shape="96, 48" offset="122484" size="4608" />
			<output>
				<port id="0" precision="I8" names="q_output_val_632_1">
					<dim>96</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1053" name="Convert_1288" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1054" name="zero_point_val_632_1" type="Const" version="opset1">
			<data element_type="i8" shape="48" offset="9528" size="48" />
			<output>
				<port id="0" precision="I8" names="zero_point_val_632_1">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1055" name="Convert_1283" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1056" name="Constant_1286" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="34024" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1057" name="Reshape_1287" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1058" name="Subtract_1289" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1059" name="scale_val_632_1" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="127092" size="192" />
			<output>
				<port id="0" precision="FP32" names="scale_val_632_1">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1060" name="Constant_1284" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="34024" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1061" name="Reshape_1285" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1062" name="DequantizeLinear_val_632_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="dq_output_val_632_1">
					<dim>96</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1063" name="node_MatMul_619" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_633">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1064" name="node_linear_11" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_11">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1065" name="node_mul_91" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_91">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1066" name="node_add_44" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_44">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1067" name="Constant_1299" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="248" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1068" name="Constant_1298" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="200" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1069" name="Constant_1297" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="208" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1070" name="Range_1300" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1071" name="MVN_1301" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1072" name="model.backbone.branches.0.0.norm1.weight" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="127284" size="192" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.branches.0.0.norm1.weight">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1073" name="Multiply_1309" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1074" name="model.backbone.branches.0.0.norm1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="127476" size="192" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.branches.0.0.norm1.bias">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1075" name="node_layer_norm_7" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="layer_norm_7">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1076" name="node_layer_norm_7_0_0/nncf_smooth_quant_scale" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 48" offset="127668" size="192" />
			<output>
				<port id="0" precision="FP32" names="node_layer_norm_7_0_0/nncf_smooth_quant_scale">
					<dim>1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1077" name="node_layer_norm_7_0_0/nncf_smooth_quant" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="node_layer_norm_7_0_0/nncf_smooth_quant_output">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1078" name="Constant_1320" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="127860" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1079" name="Constant_1323" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="127864" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1080" name="Constant_1315" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="23104" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1081" name="Constant_1316" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="23108" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1082" name="FakeQuantize_1324" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1083" name="QuantizeLinear_node_layer_norm_7_0_0/nncf_smooth_quant_output_1" type="Convert" version="opset1">
			<data destination_type="i8" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I8" names="q_output_node_layer_norm_7_0_0/nncf_smooth_quant_output_1">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1084" name="Convert_1327" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1085" name="zero_point_node_layer_norm_7_0_0/nncf_smooth_quant_output_1" type="Const" version="opset1">
			<data element_type="i8" shape="" offset="127868" size="1" />
			<output>
				<port id="0" precision="I8" names="zero_point_node_layer_norm_7_0_0/nncf_smooth_quant_output_1" />
			</output>
		</layer>
		<layer id="1086" name="Convert_1326" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="1087" name="Subtract_1328" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1088" name="scale_node_layer_norm_7_0_0/nncf_smooth_quant_output_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="127872" size="4" />
			<output>
				<port id="0" precision="FP32" names="scale_node_layer_norm_7_0_0/nncf_smooth_quant_output_1" />
			</output>
		</layer>
		<layer id="1089" name="DequantizeLinear_node_layer_norm_7_0_0/nncf_smooth_quant_output_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="dq_output_node_layer_norm_7_0_0/nncf_smooth_quant_output_1">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1090" name="q_output_val_636_1" type="Const" version="opset1">
			<data element_type="i8" shape="48, 144" offset="127876" size="6912" />
			<output>
				<port id="0" precision="I8" names="q_output_val_636_1">
					<dim>48</dim>
					<dim>144</dim>
				</port>
			</output>
		</layer>
		<layer id="1091" name="Convert_1338" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>48</dim>
					<dim>144</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>144</dim>
				</port>
			</output>
		</layer>
		<layer id="1092" name="zero_point_val_636_1" type="Const" version="opset1">
			<data element_type="i8" shape="144" offset="30032" size="144" />
			<output>
				<port id="0" precision="I8" names="zero_point_val_636_1">
					<dim>144</dim>
				</port>
			</output>
		</layer>
		<layer id="1093" name="Convert_1333" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>144</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>144</dim>
				</port>
			</output>
		</layer>
		<layer id="1094" name="Constant_1336" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="30176" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1095" name="Reshape_1337" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>144</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>144</dim>
				</port>
			</output>
		</layer>
		<layer id="1096" name="Subtract_1339" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>144</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>144</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>48</dim>
					<dim>144</dim>
				</port>
			</output>
		</layer>
		<layer id="1097" name="scale_val_636_1" type="Const" version="opset1">
			<data element_type="f32" shape="144" offset="134788" size="576" />
			<output>
				<port id="0" precision="FP32" names="scale_val_636_1">
					<dim>144</dim>
				</port>
			</output>
		</layer>
		<layer id="1098" name="Constant_1334" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="30176" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1099" name="Reshape_1335" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>144</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>144</dim>
				</port>
			</output>
		</layer>
		<layer id="1100" name="DequantizeLinear_val_636_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>144</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>144</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="dq_output_val_636_1">
					<dim>48</dim>
					<dim>144</dim>
				</port>
			</output>
		</layer>
		<layer id="1101" name="node_MatMul_621" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>144</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_637">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>144</dim>
				</port>
			</output>
		</layer>
		<layer id="1102" name="model.backbone.branches.0.0.attn.qkv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="144" offset="135364" size="576" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.branches.0.0.attn.qkv.bias">
					<dim>144</dim>
				</port>
			</output>
		</layer>
		<layer id="1103" name="node_linear_12" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>144</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>144</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_12">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>144</dim>
				</port>
			</output>
		</layer>
		<layer id="1104" name="node_Reshape_1425" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>144</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_12">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1105" name="Constant_1345" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="31384" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1106" name="node_permute_5" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="permute_5">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>3</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1107" name="Constant_1347" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1108" name="ShapeOf_1348" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1109" name="Broadcast_1349" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1110" name="node_Slice_632" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>3</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_648">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>3</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1111" name="node_unbind_6__0" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>3</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_24">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1112" name="node_Mul_663" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_679">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1113" name="Constant_1355" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1114" name="ShapeOf_1356" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1115" name="Broadcast_1357" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1116" name="node_Slice_636" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>3</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_652">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>3</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1117" name="node_unbind_6__1" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>3</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_25">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1118" name="node_Shape_650" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="val_666">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1119" name="Constant_1380" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1120" name="ShapeOf_1381" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1121" name="Broadcast_1382" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1122" name="Constant_1386" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="200" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1123" name="node_Slice_653" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="val_669">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1124" name="Constant_1372" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1125" name="ShapeOf_1373" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1126" name="Broadcast_1374" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1127" name="Constant_1378" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="200" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1128" name="node_Slice_652" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="val_668">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1129" name="node_Concat_657" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="val_673">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1130" name="node_Reshape_658" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_674">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1131" name="Constant_1398" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="10016" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1132" name="node_Transpose_659" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_675">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="1133" name="Constant_1388" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1134" name="ShapeOf_1389" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1135" name="Broadcast_1390" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1136" name="Constant_1394" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="200" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1137" name="node_Slice_655" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="val_671">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1138" name="node_Concat_660" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="val_676">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1139" name="node_Reshape_661" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_677">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>16</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="1140" name="node_Mul_666" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>16</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_682">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>16</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="1141" name="node_MatMul_667" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>16</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_683">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>17</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="1142" name="node_Softmax_668" type="SoftMax" version="opset8">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>17</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="val_684">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>17</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="1143" name="Constant_1363" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1144" name="ShapeOf_1364" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1145" name="Broadcast_1365" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1146" name="node_Slice_640" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>3</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_656">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>3</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1147" name="node_unbind_6__2" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>3</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_26">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1148" name="node_scaled_dot_product_attention_3" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>17</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="scaled_dot_product_attention_3">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1149" name="Constant_1407" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="31456" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1150" name="node_transpose_5" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="transpose_5">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1151" name="node_Reshape_1428" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_13">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1152" name="node_Reshape_1428_0_0/nncf_smooth_quant_scale" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 48" offset="135940" size="192" />
			<output>
				<port id="0" precision="FP32" names="node_Reshape_1428_0_0/nncf_smooth_quant_scale">
					<dim>1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1153" name="node_Reshape_1428_0_0/nncf_smooth_quant" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="node_Reshape_1428_0_0/nncf_smooth_quant_output">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1154" name="Constant_1419" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="136132" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1155" name="Constant_1422" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="136136" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1156" name="Constant_1414" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="23104" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1157" name="Constant_1415" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="23108" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1158" name="FakeQuantize_1423" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1159" name="QuantizeLinear_node_Reshape_1428_0_0/nncf_smooth_quant_output_1" type="Convert" version="opset1">
			<data destination_type="i8" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I8" names="q_output_node_Reshape_1428_0_0/nncf_smooth_quant_output_1">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1160" name="Convert_1426" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1161" name="zero_point_node_Reshape_1428_0_0/nncf_smooth_quant_output_1" type="Const" version="opset1">
			<data element_type="i8" shape="" offset="136140" size="1" />
			<output>
				<port id="0" precision="I8" names="zero_point_node_Reshape_1428_0_0/nncf_smooth_quant_output_1" />
			</output>
		</layer>
		<layer id="1162" name="Convert_1425" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="1163" name="Subtract_1427" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1164" name="scale_node_Reshape_1428_0_0/nncf_smooth_quant_output_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="136144" size="4" />
			<output>
				<port id="0" precision="FP32" names="scale_node_Reshape_1428_0_0/nncf_smooth_quant_output_1" />
			</output>
		</layer>
		<layer id="1165" name="DequantizeLinear_node_Reshape_1428_0_0/nncf_smooth_quant_output_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="dq_output_node_Reshape_1428_0_0/nncf_smooth_quant_output_1">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1166" name="q_output_val_690_1" type="Const" version="opset1">
			<data element_type="i8" shape="48, 48" offset="136148" size="2304" />
			<output>
				<port id="0" precision="I8" names="q_output_val_690_1">
					<dim>48</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1167" name="Convert_1437" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>48</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1168" name="zero_point_val_690_1" type="Const" version="opset1">
			<data element_type="i8" shape="48" offset="9528" size="48" />
			<output>
				<port id="0" precision="I8" names="zero_point_val_690_1">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1169" name="Convert_1432" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1170" name="Constant_1435" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="34024" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1171" name="Reshape_1436" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1172" name="Subtract_1438" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>48</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1173" name="scale_val_690_1" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="138452" size="192" />
			<output>
				<port id="0" precision="FP32" names="scale_val_690_1">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1174" name="Constant_1433" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="34024" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1175" name="Reshape_1434" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1176" name="DequantizeLinear_val_690_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="dq_output_val_690_1">
					<dim>48</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1177" name="node_MatMul_675" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_691">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1178" name="model.backbone.branches.0.0.attn.proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="138644" size="192" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.branches.0.0.attn.proj.bias">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1179" name="node_linear_13" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_13">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1180" name="model.backbone.branches.0.0.ls1.gamma" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="138836" size="192" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.branches.0.0.ls1.gamma">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1181" name="node_mul_101" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_101">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1182" name="node_add_45" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_45">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1183" name="Constant_1450" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="248" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1184" name="Constant_1449" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="200" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1185" name="Constant_1448" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="208" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1186" name="Range_1451" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1187" name="MVN_1452" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1188" name="model.backbone.branches.0.0.norm2.weight" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="139028" size="192" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.branches.0.0.norm2.weight">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1189" name="Multiply_1460" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1190" name="model.backbone.branches.0.0.norm2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="139220" size="192" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.branches.0.0.norm2.bias">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1191" name="node_layer_norm_8" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="layer_norm_8">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1192" name="node_layer_norm_8_0_0/nncf_smooth_quant_scale" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 48" offset="139412" size="192" />
			<output>
				<port id="0" precision="FP32" names="node_layer_norm_8_0_0/nncf_smooth_quant_scale">
					<dim>1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1193" name="node_layer_norm_8_0_0/nncf_smooth_quant" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="node_layer_norm_8_0_0/nncf_smooth_quant_output">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1194" name="Constant_1471" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="139604" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1195" name="Constant_1474" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="139608" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1196" name="Constant_1466" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="23104" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1197" name="Constant_1467" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="23108" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1198" name="FakeQuantize_1475" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1199" name="QuantizeLinear_node_layer_norm_8_0_0/nncf_smooth_quant_output_1" type="Convert" version="opset1">
			<data destination_type="i8" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I8" names="q_output_node_layer_norm_8_0_0/nncf_smooth_quant_output_1">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1200" name="Convert_1478" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1201" name="zero_point_node_layer_norm_8_0_0/nncf_smooth_quant_output_1" type="Const" version="opset1">
			<data element_type="i8" shape="" offset="139612" size="1" />
			<output>
				<port id="0" precision="I8" names="zero_point_node_layer_norm_8_0_0/nncf_smooth_quant_output_1" />
			</output>
		</layer>
		<layer id="1202" name="Convert_1477" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="1203" name="Subtract_1479" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1204" name="scale_node_layer_norm_8_0_0/nncf_smooth_quant_output_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="139616" size="4" />
			<output>
				<port id="0" precision="FP32" names="scale_node_layer_norm_8_0_0/nncf_smooth_quant_output_1" />
			</output>
		</layer>
		<layer id="1205" name="DequantizeLinear_node_layer_norm_8_0_0/nncf_smooth_quant_output_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="dq_output_node_layer_norm_8_0_0/nncf_smooth_quant_output_1">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1206" name="q_output_val_694_1" type="Const" version="opset1">
			<data element_type="i8" shape="48, 96" offset="139620" size="4608" />
			<output>
				<port id="0" precision="I8" names="q_output_val_694_1">
					<dim>48</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1207" name="Convert_1489" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>48</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1208" name="zero_point_val_694_1" type="Const" version="opset1">
			<data element_type="i8" shape="96" offset="39816" size="96" />
			<output>
				<port id="0" precision="I8" names="zero_point_val_694_1">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1209" name="Convert_1484" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1210" name="Constant_1487" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="39912" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1211" name="Reshape_1488" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1212" name="Subtract_1490" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>48</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1213" name="scale_val_694_1" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="144228" size="384" />
			<output>
				<port id="0" precision="FP32" names="scale_val_694_1">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1214" name="Constant_1485" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="39912" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1215" name="Reshape_1486" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1216" name="DequantizeLinear_val_694_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="dq_output_val_694_1">
					<dim>48</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1217" name="node_MatMul_677" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_695">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1218" name="model.backbone.branches.0.0.mlp.fc1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="144612" size="384" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.branches.0.0.mlp.fc1.bias">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1219" name="node_linear_14" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_14">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1220" name="node_gelu_3" type="Gelu" version="opset7">
			<data approximation_mode="ERF" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="gelu_3">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1221" name="node_gelu_3_0_0/nncf_smooth_quant_scale" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 96" offset="144996" size="384" />
			<output>
				<port id="0" precision="FP32" names="node_gelu_3_0_0/nncf_smooth_quant_scale">
					<dim>1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1222" name="node_gelu_3_0_0/nncf_smooth_quant" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="node_gelu_3_0_0/nncf_smooth_quant_output">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1223" name="Constant_1505" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="145380" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1224" name="Constant_1508" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="145384" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1225" name="Constant_1500" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="23104" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1226" name="Constant_1501" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="23108" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1227" name="FakeQuantize_1509" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1228" name="QuantizeLinear_node_gelu_3_0_0/nncf_smooth_quant_output_1" type="Convert" version="opset1">
			<data destination_type="i8" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I8" names="q_output_node_gelu_3_0_0/nncf_smooth_quant_output_1">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1229" name="Convert_1512" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1230" name="zero_point_node_gelu_3_0_0/nncf_smooth_quant_output_1" type="Const" version="opset1">
			<data element_type="i8" shape="" offset="145388" size="1" />
			<output>
				<port id="0" precision="I8" names="zero_point_node_gelu_3_0_0/nncf_smooth_quant_output_1" />
			</output>
		</layer>
		<layer id="1231" name="Convert_1511" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="1232" name="Subtract_1513" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1233" name="scale_node_gelu_3_0_0/nncf_smooth_quant_output_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="145392" size="4" />
			<output>
				<port id="0" precision="FP32" names="scale_node_gelu_3_0_0/nncf_smooth_quant_output_1" />
			</output>
		</layer>
		<layer id="1234" name="DequantizeLinear_node_gelu_3_0_0/nncf_smooth_quant_output_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="dq_output_node_gelu_3_0_0/nncf_smooth_quant_output_1">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1235" name="q_output_val_696_1" type="Const" version="opset1">
			<data element_type="i8" shape="96, 48" offset="145396" size="4608" />
			<output>
				<port id="0" precision="I8" names="q_output_val_696_1">
					<dim>96</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1236" name="Convert_1523" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1237" name="zero_point_val_696_1" type="Const" version="opset1">
			<data element_type="i8" shape="48" offset="9528" size="48" />
			<output>
				<port id="0" precision="I8" names="zero_point_val_696_1">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1238" name="Convert_1518" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1239" name="Constant_1521" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="34024" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1240" name="Reshape_1522" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1241" name="Subtract_1524" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1242" name="scale_val_696_1" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="150004" size="192" />
			<output>
				<port id="0" precision="FP32" names="scale_val_696_1">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1243" name="Constant_1519" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="34024" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1244" name="Reshape_1520" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1245" name="DequantizeLinear_val_696_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="dq_output_val_696_1">
					<dim>96</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1246" name="node_MatMul_679" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_697">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1247" name="model.backbone.branches.0.0.mlp.fc2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="150196" size="192" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.branches.0.0.mlp.fc2.bias">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1248" name="node_linear_15" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_15">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1249" name="model.backbone.branches.0.0.ls2.gamma" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="150388" size="192" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.branches.0.0.ls2.gamma">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1250" name="node_mul_102" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_102">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1251" name="node_add_46" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_46">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1252" name="node_slice_21" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="slice_21">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1253" name="Constant_1535" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="248" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1254" name="Constant_1534" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="200" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1255" name="Constant_1533" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="208" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1256" name="Range_1536" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1257" name="MVN_1537" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1258" name="Multiply_1545" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1259" name="node_layer_norm_9" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="layer_norm_9">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1260" name="Constant_1554" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="150580" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1261" name="Constant_1557" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="150584" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1262" name="Constant_1549" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="23104" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1263" name="Constant_1550" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="23108" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1264" name="FakeQuantize_1558" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1265" name="QuantizeLinear_layer_norm_9_1" type="Convert" version="opset1">
			<data destination_type="i8" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I8" names="q_output_layer_norm_9_1">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1266" name="Convert_1561" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1267" name="zero_point_layer_norm_9_1" type="Const" version="opset1">
			<data element_type="i8" shape="" offset="150588" size="1" />
			<output>
				<port id="0" precision="I8" names="zero_point_layer_norm_9_1" />
			</output>
		</layer>
		<layer id="1268" name="Convert_1560" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="1269" name="Subtract_1562" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1270" name="scale_layer_norm_9_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="150592" size="4" />
			<output>
				<port id="0" precision="FP32" names="scale_layer_norm_9_1" />
			</output>
		</layer>
		<layer id="1271" name="DequantizeLinear_layer_norm_9_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="dq_output_layer_norm_9_1">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1272" name="val_1164" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="150600" size="32" />
			<output>
				<port id="0" precision="I64" names="val_1164">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1273" name="node_Reshape_1432" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_14">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>4</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="1274" name="Constant_1566" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="216" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1275" name="node_permute_6" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
					<dim>4</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="permute_6">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>4</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1276" name="q_output_model.neck.branches.0.deconv_layers.0.weight_1" type="Const" version="opset1">
			<data element_type="i8" shape="48, 16, 4, 4" offset="150632" size="12288" />
			<output>
				<port id="0" precision="I8" names="q_output_model.neck.branches.0.deconv_layers.0.weight_1">
					<dim>48</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1277" name="Convert_1576" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>48</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1278" name="zero_point_model.neck.branches.0.deconv_layers.0.weight_1" type="Const" version="opset1">
			<data element_type="i8" shape="16" offset="82288" size="16" />
			<output>
				<port id="0" precision="I8" names="zero_point_model.neck.branches.0.deconv_layers.0.weight_1">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1279" name="Convert_1571" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1280" name="Constant_1574" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="82304" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1281" name="Reshape_1575" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1282" name="Subtract_1577" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>48</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1283" name="scale_model.neck.branches.0.deconv_layers.0.weight_1" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="162920" size="64" />
			<output>
				<port id="0" precision="FP32" names="scale_model.neck.branches.0.deconv_layers.0.weight_1">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1284" name="Constant_1572" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="82304" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1285" name="Reshape_1573" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1286" name="DequantizeLinear_model.neck.branches.0.deconv_layers.0.weight_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="dq_output_model.neck.branches.0.deconv_layers.0.weight_1">
					<dim>48</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1287" name="ConvolutionBackpropData_1580" type="ConvolutionBackpropData" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" output_padding="0, 0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>4</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1288" name="model.neck.branches.0.deconv_layers.0.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="162984" size="64" />
			<output>
				<port id="0" precision="FP32" names="model.neck.branches.0.deconv_layers.0.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1289" name="Constant_1581" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="82304" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1290" name="Reshape_1582" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1291" name="node_convolution_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="convolution_1">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1292" name="node_relu_4" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="relu_4">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1293" name="ShapeOf_1585" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1294" name="Constant_1586" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="200" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1295" name="Constant_1587" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="288" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1296" name="Constant_1588" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1297" name="Constant_1590" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="200" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1298" name="node_Shape_706" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="val_726">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1299" name="val_728" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="163048" size="16" />
			<output>
				<port id="0" precision="I64" names="val_728">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1300" name="node_Concat_709" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="val_729">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1301" name="node_upsample_bilinear2d_2" type="Interpolate" version="opset11">
			<data mode="linear_onnx" shape_calculation_mode="sizes" coordinate_transformation_mode="align_corners" nearest_mode="floor" antialias="false" pads_begin="0, 0, 0, 0" pads_end="0, 0, 0, 0" cube_coeff="-0.75" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="upsample_bilinear2d_2">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>15</dim>
					<dim>15</dim>
				</port>
			</output>
		</layer>
		<layer id="1302" name="model.neck.branches.0.detail.stem.0.0.weight" type="Const" version="opset1">
			<data element_type="f32" shape="8, 3, 5, 5" offset="163064" size="2400" />
			<output>
				<port id="0" precision="FP32" names="model.neck.branches.0.detail.stem.0.0.weight">
					<dim>8</dim>
					<dim>3</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1303" name="node_conv2d_6/WithoutBiases" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="2, 2" pads_end="2, 2" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>15</dim>
					<dim>15</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>3</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1304" name="model.neck.branches.0.detail.stem.0.0.bias" type="Const" version="opset1">
			<data element_type="f32" shape="8" offset="165464" size="32" />
			<output>
				<port id="0" precision="FP32" names="model.neck.branches.0.detail.stem.0.0.bias">
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1305" name="Constant_1603" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1306" name="ShapeOf_1609" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1307" name="ShapeOf_1601" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1308" name="ShapeOf_1602" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1309" name="Constant_1604" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="288" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1310" name="Subtract_1605" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1311" name="Broadcast_1606" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1312" name="Concat_1610" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1313" name="Reshape_1611" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1314" name="node_conv2d_6" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv2d_6">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1315" name="node_relu_5" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="relu_5">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1316" name="model.neck.branches.0.detail.stem.1.0.weight" type="Const" version="opset1">
			<data element_type="f32" shape="8, 8, 3, 3" offset="165496" size="2304" />
			<output>
				<port id="0" precision="FP32" names="model.neck.branches.0.detail.stem.1.0.weight">
					<dim>8</dim>
					<dim>8</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1317" name="node_conv2d_7/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>8</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1318" name="model.neck.branches.0.detail.stem.1.0.bias" type="Const" version="opset1">
			<data element_type="f32" shape="8" offset="167800" size="32" />
			<output>
				<port id="0" precision="FP32" names="model.neck.branches.0.detail.stem.1.0.bias">
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1319" name="Constant_1619" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1320" name="ShapeOf_1625" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1321" name="ShapeOf_1617" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1322" name="ShapeOf_1618" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1323" name="Constant_1620" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="288" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1324" name="Subtract_1621" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1325" name="Broadcast_1622" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1326" name="Concat_1626" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1327" name="Reshape_1627" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1328" name="node_conv2d_7" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv2d_7">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1329" name="node_relu_6" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="relu_6">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1330" name="node_cat_4" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="cat_4">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1331" name="model.neck.branches.0.detail.join.0.weight" type="Const" version="opset1">
			<data element_type="f32" shape="16, 24, 3, 3" offset="167832" size="13824" />
			<output>
				<port id="0" precision="FP32" names="model.neck.branches.0.detail.join.0.weight">
					<dim>16</dim>
					<dim>24</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1332" name="node_conv2d_8/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>24</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>24</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1333" name="model.neck.branches.0.detail.join.0.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="181656" size="64" />
			<output>
				<port id="0" precision="FP32" names="model.neck.branches.0.detail.join.0.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1334" name="Constant_1636" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1335" name="ShapeOf_1642" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1336" name="ShapeOf_1634" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1337" name="ShapeOf_1635" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1338" name="Constant_1637" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="288" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1339" name="Subtract_1638" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1340" name="Broadcast_1639" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1341" name="Concat_1643" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1342" name="Reshape_1644" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1343" name="node_conv2d_8" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv2d_8">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1344" name="node_relu_7" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="relu_7">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1345" name="node_add_67" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_67">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1346" name="unsqueeze_25" type="Const" version="opset1">
			<data element_type="f32" shape="3, 16, 1, 1" offset="181720" size="192" />
			<output>
				<port id="0" precision="FP32" names="unsqueeze_25">
					<dim>3</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1347" name="node_conv2d_9/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>3</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1348" name="index_5" type="Const" version="opset1">
			<data element_type="f32" shape="3" offset="181912" size="12" />
			<output>
				<port id="0" precision="FP32" names="index_5">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1349" name="Constant_1653" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1350" name="ShapeOf_1659" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1351" name="ShapeOf_1651" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1352" name="ShapeOf_1652" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1353" name="Constant_1654" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="288" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1354" name="Subtract_1655" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1355" name="Broadcast_1656" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1356" name="Concat_1660" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1357" name="Reshape_1661" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1358" name="node_conv2d_9" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv2d_9">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1359" name="val_1165" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="181928" size="24" />
			<output>
				<port id="0" precision="I64" names="val_1165">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1360" name="node_Reshape_1435" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_16">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1361" name="Constant_1665" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="208" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1362" name="TopK_1666" type="TopK" version="opset11">
			<data axis="2" mode="max" sort="value" index_element_type="i64" stable="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1363" name="Constant_1667" type="Const" version="opset1">
			<data element_type="u64" shape="" offset="288" size="8" />
			<output>
				<port id="0" precision="U64" />
			</output>
		</layer>
		<layer id="1364" name="node_argmax_1" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="U64" />
			</input>
			<output>
				<port id="2" precision="I64" names="argmax_1">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1365" name="val_753" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="102584" size="8" />
			<output>
				<port id="0" precision="I64" names="val_753" />
			</output>
		</layer>
		<layer id="1366" name="node_remainder_1" type="FloorMod" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="remainder_1">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1367" name="node_unsqueeze_26" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="unsqueeze_26">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1368" name="node_Div_742" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="val_762">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1369" name="node_Less_734" type="Less" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="BOOL" names="val_754">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1370" name="node_Equal_737" type="Equal" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="BOOL" />
			</input>
			<output>
				<port id="2" precision="BOOL" names="val_757">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1371" name="node_Cast_739" type="Convert" version="opset1">
			<data destination_type="boolean" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="BOOL" names="val_759">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1372" name="node_And_740" type="LogicalAnd" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="BOOL">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="val_760">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1373" name="node_Cast_741" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="val_761">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1374" name="node_floor_divide_1" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="floor_divide_1">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1375" name="node_unsqueeze_28" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="unsqueeze_28">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1376" name="node_stack_7" type="Concat" version="opset1">
			<data axis="2" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="stack_7">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1377" name="node_convert_element_type_default_4" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="convert_element_type_default_4">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1378" name="arange_8" type="Const" version="opset1">
			<data element_type="i64" shape="8" offset="181952" size="64" />
			<output>
				<port id="0" precision="I64" names="arange_8">
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1379" name="val_766" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="102576" size="8" />
			<output>
				<port id="0" precision="I64" names="val_766" />
			</output>
		</layer>
		<layer id="1380" name="node_add_71" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="add_71">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1381" name="Maximum_1695" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1382" name="node_clamp_15" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="clamp_15">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1383" name="node_unsqueeze_29" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="unsqueeze_29">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1384" name="node_sub_30" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="sub_30">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1385" name="node_add_72" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="add_72">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1386" name="node_add_73" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="add_73">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1387" name="Maximum_1701" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1388" name="node_clamp_16" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="clamp_16">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1389" name="node_Unsqueeze_769" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="val_789">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1390" name="node_GatherND_771" type="GatherND" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>7</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_791">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1391" name="Constant_1705" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1392" name="ShapeOf_1706" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1393" name="Broadcast_1707" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1394" name="node_Slice_775" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_795">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1395" name="node_unbind_7__0" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_27">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1396" name="node_unsqueeze_30" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_30">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1397" name="node_mul_120" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_120">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1398" name="node_sum_8" type="ReduceSum" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sum_8">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1399" name="node_Unsqueeze_788" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_808">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1400" name="Constant_1713" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1401" name="ShapeOf_1714" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1402" name="Broadcast_1715" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1403" name="node_Slice_779" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_799">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1404" name="node_unbind_7__1" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_28">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1405" name="node_unsqueeze_31" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_31">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1406" name="node_mul_121" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_121">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1407" name="node_sum_9" type="ReduceSum" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sum_9">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1408" name="node_Unsqueeze_790" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_810">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1409" name="Constant_1721" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1410" name="ShapeOf_1722" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1411" name="Broadcast_1723" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1412" name="node_Slice_783" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_803">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1413" name="node_unbind_7__2" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_29">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1414" name="node_unsqueeze_32" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1415" name="node_mul_122" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_122">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1416" name="node_sum_10" type="ReduceSum" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sum_10">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1417" name="node_Unsqueeze_792" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_812">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1418" name="node_stack_5" type="Concat" version="opset1">
			<data axis="2" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
					<dim>8</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="stack_5">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1419" name="node_unsqueeze_33" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_33">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1420" name="node_add_68" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="add_68">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1421" name="Maximum_1682" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1422" name="node_clamp_13" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="clamp_13">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1423" name="node_unsqueeze_27" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="unsqueeze_27">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1424" name="node_sub_29" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="sub_29">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1425" name="node_add_69" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="add_69">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1426" name="node_add_70" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="add_70">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1427" name="Maximum_1689" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1428" name="node_clamp_14" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="clamp_14">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1429" name="node_Unsqueeze_755" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="val_775">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1430" name="node_GatherND_757" type="GatherND" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>7</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_777">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1431" name="node_unsqueeze_34" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_34">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1432" name="node_mul_123" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_123">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1433" name="node_sum_11" type="ReduceSum" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sum_11">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1434" name="val_1166" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="182016" size="24" />
			<output>
				<port id="0" precision="I64" names="val_1166">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1435" name="node_Reshape_1442" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_17">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>9</dim>
				</port>
			</output>
		</layer>
		<layer id="1436" name="Constant_1753" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="102568" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1437" name="n0_6" type="ReduceMax" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="amax_3">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1438" name="Constant_1749" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="102568" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1439" name="n0_7" type="ReduceMax" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>9</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="amax_4">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1440" name="Maximum_1750" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1441" name="node_clamp_17" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="clamp_17">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1442" name="node_div_16" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="div_16">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1443" name="Maximum_1754" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1444" name="node_clamp_18" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="clamp_18">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1445" name="node_unsqueeze_35" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_35">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1446" name="node_mul_129" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>9</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_129">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>9</dim>
				</port>
			</output>
		</layer>
		<layer id="1447" name="Maximum_1758" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>9</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>9</dim>
				</port>
			</output>
		</layer>
		<layer id="1448" name="node_clamp_19" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>9</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="clamp_19">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>9</dim>
				</port>
			</output>
		</layer>
		<layer id="1449" name="node_log_1" type="Log" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>9</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="log_1">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>9</dim>
				</port>
			</output>
		</layer>
		<layer id="1450" name="Constant_1801" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1451" name="ShapeOf_1802" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1452" name="Broadcast_1803" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1453" name="node_Slice_854" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>9</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_874">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1454" name="node_unbind_8__7" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_37">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1455" name="Constant_1785" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1456" name="ShapeOf_1786" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1457" name="Broadcast_1787" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1458" name="node_Slice_842" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>9</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_862">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1459" name="node_unbind_8__4" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_34">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1460" name="node_mul_130" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_130">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1461" name="node_sub_34" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_34">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1462" name="Constant_1769" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1463" name="ShapeOf_1770" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1464" name="Broadcast_1771" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1465" name="node_Slice_830" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>9</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_850">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1466" name="node_unbind_8__1" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_31">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1467" name="node_add_76" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_76">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1468" name="node_add_77" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="add_77">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1469" name="Constant_1793" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1470" name="ShapeOf_1794" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1471" name="Broadcast_1795" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1472" name="node_Slice_846" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>9</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_866">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1473" name="node_unbind_8__5" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_35">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1474" name="Constant_1777" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1475" name="ShapeOf_1778" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1476" name="Broadcast_1779" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1477" name="node_Slice_838" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>9</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_858">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1478" name="node_unbind_8__3" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_33">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1479" name="node_sub_31" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_31">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1480" name="node_div_17" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="div_17">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1481" name="node_mul_135" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_135">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1482" name="Constant_1809" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1483" name="ShapeOf_1810" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1484" name="Broadcast_1811" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1485" name="node_Slice_858" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>9</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_878">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1486" name="node_unbind_8__8" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_38">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1487" name="Constant_1761" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1488" name="ShapeOf_1762" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1489" name="Broadcast_1763" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1490" name="node_Slice_826" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>9</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_846">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1491" name="node_unbind_8__0" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_30">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1492" name="node_add_78" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_78">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1493" name="node_add_79" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_79">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1494" name="node_add_80" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_80">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1495" name="node_sub_35" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_35">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1496" name="node_add_81" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_81">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1497" name="node_sub_36" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_36">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1498" name="node_div_19" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="div_19">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1499" name="node_sub_32" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1500" name="node_div_18" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="div_18">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1501" name="node_mul_136" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_136">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1502" name="node_sub_38" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_38">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1503" name="node_Unsqueeze_860" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_880">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1504" name="node_sub_33" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_33">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1505" name="node_add_74" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_74">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1506" name="node_add_75" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="add_75">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1507" name="node_mul_137" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_137">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1508" name="node_mul_138" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_138">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1509" name="node_sub_39" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_39">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1510" name="node_Unsqueeze_862" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_882">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1511" name="node_stack_6" type="Concat" version="opset1">
			<data axis="2" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="stack_6">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1512" name="node_mul_133" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_133">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1513" name="node_mul_134" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_134">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1514" name="node_sub_37" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_37">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1515" name="node_unsqueeze_36" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_36">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1516" name="node_eq_69" type="Equal" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="BOOL" names="eq_69">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1517" name="node_where_3" type="Select" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="where_3">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1518" name="node_div_20" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="div_20">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1519" name="node_sub_40" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_40">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1520" name="sub_41" type="Const" version="opset1">
			<data element_type="f32" shape="2" offset="182040" size="8" />
			<output>
				<port id="0" precision="FP32" names="sub_41">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1521" name="node_div_21" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="div_21">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1522" name="Maximum_1856" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1523" name="node_clamp_20" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="clamp_20">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1524" name="Constant_1902" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="102624" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1525" name="Constant_1886" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="102568" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1526" name="Maximum_1887" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1527" name="node_clamp_21" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="clamp_21">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1528" name="node_pow_6" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="pow_6">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1529" name="convert_element_type_default_5" type="Const" version="opset1">
			<data element_type="f32" shape="8" offset="182048" size="32" />
			<output>
				<port id="0" precision="FP32" names="convert_element_type_default_5">
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1530" name="node_mul_139" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_139">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1531" name="Constant_1867" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1532" name="ShapeOf_1868" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1533" name="Broadcast_1869" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1534" name="node_Slice_876" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_896">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1535" name="node_unbind_9__1" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_40">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1536" name="node_unsqueeze_38" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_38">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1537" name="node_sub_43" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_43">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1538" name="node_pow_5" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="pow_5">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1539" name="node_div_23" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="div_23">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1540" name="node_exp_3" type="Exp" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="exp_3">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1541" name="node_unsqueeze_39" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_39">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1542" name="node_mul_140" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>8</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_140">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1543" name="node_sum_12" type="ReduceSum" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sum_12">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1544" name="Constant_1859" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1545" name="ShapeOf_1860" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1546" name="Broadcast_1861" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1547" name="node_Slice_872" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_892">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1548" name="node_unbind_9__0" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_39">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1549" name="node_unsqueeze_37" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_37">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1550" name="node_sub_42" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_42">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1551" name="node_pow_4" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="pow_4">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1552" name="node_div_22" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="div_22">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1553" name="node_exp_2" type="Exp" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="exp_2">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1554" name="node_mul_141" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_141">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1555" name="node_sum_13" type="ReduceSum" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sum_13">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1556" name="Constant_1896" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="102568" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1557" name="node_sum_14" type="ReduceSum" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sum_14">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1558" name="Maximum_1897" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1559" name="node_clamp_22" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="clamp_22">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1560" name="node_div_24" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="div_24">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1561" name="node_div_25" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="div_25">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1562" name="Maximum_1903" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1563" name="node_clamp_23" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="clamp_23">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1564" name="node_div_26" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="div_26">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1565" name="Maximum_1906" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1566" name="node_clamp_24" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="clamp_24">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1567" name="node_mul_142" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_142">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1568" name="node_unsqueeze_40" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_40">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1569" name="node_cat_5" type="Concat" version="opset1">
			<data axis="2" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="cat_5">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1570" name="node_slice_25" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="slice_25">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1571" name="val_489" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="31424" size="4" />
			<output>
				<port id="0" precision="FP32" names="val_489" />
			</output>
		</layer>
		<layer id="1572" name="node_sub_44" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_44">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1573" name="node_mul_143" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_143">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1574" name="node_add_82" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_82">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1575" name="node_slice_30" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="slice_30">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1576" name="node_cat_6" type="Concat" version="opset1">
			<data axis="2" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="cat_6">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1577" name="node_slice_34" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="slice_34">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1578" name="node_pow_8" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="pow_8">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1579" name="Constant_1924" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1580" name="n0_8" type="ReduceMin" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="amin_1">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1581" name="node_reciprocal" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="reciprocal">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1582" name="node_mul_145" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_145">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1583" name="node_mul_147" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_147">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1584" name="node_add_84" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_84">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1585" name="node_add_85" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_85">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1586" name="node_div_27" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="div_27">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1587" name="Constant_1938" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="102720" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1588" name="node_Transpose_1021" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_1041">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1589" name="node_ScatterND_1023" type="ScatterNDUpdate" version="opset15">
			<data reduction="none" />
			<input>
				<port id="0" precision="FP32">
					<dim>17</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="val_1043">
					<dim>17</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1590" name="Constant_1941" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="102720" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1591" name="node_index_put" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>17</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="index_put">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1592" name="node_slice_36" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="slice_36">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1593" name="unsqueeze_45" type="Const" version="opset1">
			<data element_type="f32" shape="17, 16, 1, 1" offset="182080" size="1088" />
			<output>
				<port id="0" precision="FP32" names="unsqueeze_45">
					<dim>17</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1594" name="node_conv2d_10/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>17</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1595" name="model.head.visibility.bias" type="Const" version="opset1">
			<data element_type="f32" shape="17" offset="183168" size="68" />
			<output>
				<port id="0" precision="FP32" names="model.head.visibility.bias">
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="1596" name="Constant_1996" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1597" name="ShapeOf_2002" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1598" name="ShapeOf_1994" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1599" name="ShapeOf_1995" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1600" name="Constant_1997" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="288" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1601" name="Subtract_1998" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1602" name="Broadcast_1999" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1603" name="Concat_2003" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1604" name="Reshape_2004" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>17</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>17</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1605" name="node_conv2d_10" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>17</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv2d_10">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1606" name="node_Reshape_1465" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_22">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1607" name="scalar_tensor_default_21" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="183236" size="4" />
			<output>
				<port id="0" precision="FP32" names="scalar_tensor_default_21" />
			</output>
		</layer>
		<layer id="1608" name="node_mul_158" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_158">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1609" name="node_softmax" type="SoftMax" version="opset8">
			<data axis="2" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="softmax">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1610" name="node_mul_193" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_193">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1611" name="node_sum_19" type="ReduceSum" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sum_19">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="1612" name="node_sigmoid_1" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="sigmoid_1">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="1613" name="Constant_1972" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="288" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1614" name="node_select_5" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="select_5">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="1615" name="node_sub_46" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_46">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="1616" name="node_Unsqueeze_1093" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_1113">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1617" name="Constant_1949" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="102568" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1618" name="val_1057" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="183240" size="4" />
			<output>
				<port id="0" precision="FP32" names="val_1057" />
			</output>
		</layer>
		<layer id="1619" name="node_mul_159" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_159">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1620" name="node_sum_15" type="ReduceSum" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sum_15">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="1621" name="Maximum_1950" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="1622" name="node_clamp_25" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="clamp_25">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="1623" name="node_log_2" type="Log" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="log_2">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="1624" name="node_Unsqueeze_1095" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_1115">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1625" name="clone_6" type="Const" version="opset1">
			<data element_type="f32" shape="17" offset="183244" size="68" />
			<output>
				<port id="0" precision="FP32" names="clone_6">
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="1626" name="val_1088" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="183312" size="4" />
			<output>
				<port id="0" precision="FP32" names="val_1088" />
			</output>
		</layer>
		<layer id="1627" name="Constant_1952" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="183320" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1628" name="node_Transpose_1048" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_1068">
					<dim>17</dim>
					<dim>-1</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1629" name="val_1073" type="Const" version="opset1">
			<data element_type="i64" shape="17, 1" offset="183352" size="136" />
			<output>
				<port id="0" precision="I64" names="val_1073">
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1630" name="node_GatherND_1054" type="GatherND" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>17</dim>
					<dim>-1</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_1074">
					<dim>17</dim>
					<dim>-1</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1631" name="Constant_1956" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="183320" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1632" name="node_index_9" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>17</dim>
					<dim>-1</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="index_9">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1633" name="node_Reshape_1457" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_20">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1634" name="node_mul_171" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_171">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1635" name="node_sum_16" type="ReduceSum" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sum_16">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="1636" name="node_div_28" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="div_28">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="1637" name="Maximum_1963" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="1638" name="node_clamp_26" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="clamp_26">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="1639" name="node_mul_172" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_172">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="1640" name="node_Unsqueeze_1097" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_1117">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1641" name="node_sub_45" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_45">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1642" name="node_pow_9" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="pow_9">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1643" name="node_sum_17" type="ReduceSum" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sum_17">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="1644" name="node_sqrt" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="sqrt">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="1645" name="val_1111" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="183488" size="4" />
			<output>
				<port id="0" precision="FP32" names="val_1111" />
			</output>
		</layer>
		<layer id="1646" name="node_div_29" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="div_29">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="1647" name="node_add_86" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="add_86">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="1648" name="node_log_3" type="Log" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="log_3">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="1649" name="node_Unsqueeze_1099" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_1119">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1650" name="node_stack_8" type="Concat" version="opset1">
			<data axis="2" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="stack_8">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1651" name="clone_8" type="Const" version="opset1">
			<data element_type="f32" shape="4" offset="183492" size="16" />
			<output>
				<port id="0" precision="FP32" names="clone_8">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1652" name="node_mul_173" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_173">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1653" name="node_sum_18" type="ReduceSum" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sum_18">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="1654" name="val_1121" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="183508" size="4" />
			<output>
				<port id="0" precision="FP32" names="val_1121" />
			</output>
		</layer>
		<layer id="1655" name="node_add_87" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="add_87">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="1656" name="node_sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="sigmoid">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="1657" name="node_mul_194" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_194">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="1658" name="node_unsqueeze_46" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_46">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1659" name="keypoints" type="Concat" version="opset1">
			<data axis="2" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="keypoints">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1660" name="keypoints/sink_port_0" type="Result" version="opset1" output_names="keypoints">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
				</port>
			</input>
		</layer>
	</layers>
	<edges>
		<edge from-layer="0" from-port="0" to-layer="4" to-port="0" />
		<edge from-layer="0" from-port="0" to-layer="13" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="1563" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="1647" to-port="1" />
		<edge from-layer="1" from-port="0" to-layer="841" to-port="1" />
		<edge from-layer="1" from-port="0" to-layer="831" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="1615" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="815" to-port="2" />
		<edge from-layer="1" from-port="0" to-layer="778" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="1517" to-port="1" />
		<edge from-layer="1" from-port="0" to-layer="1523" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="774" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="731" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="1566" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="725" to-port="1" />
		<edge from-layer="2" from-port="0" to-layer="1522" to-port="0" />
		<edge from-layer="2" from-port="0" to-layer="1526" to-port="0" />
		<edge from-layer="2" from-port="0" to-layer="1565" to-port="0" />
		<edge from-layer="2" from-port="0" to-layer="817" to-port="2" />
		<edge from-layer="2" from-port="0" to-layer="1516" to-port="1" />
		<edge from-layer="2" from-port="0" to-layer="1637" to-port="0" />
		<edge from-layer="2" from-port="0" to-layer="777" to-port="0" />
		<edge from-layer="2" from-port="0" to-layer="1443" to-port="0" />
		<edge from-layer="2" from-port="0" to-layer="734" to-port="0" />
		<edge from-layer="2" from-port="0" to-layer="730" to-port="0" />
		<edge from-layer="2" from-port="0" to-layer="724" to-port="1" />
		<edge from-layer="2" from-port="0" to-layer="644" to-port="0" />
		<edge from-layer="3" from-port="0" to-layer="12" to-port="0" />
		<edge from-layer="4" from-port="1" to-layer="9" to-port="0" />
		<edge from-layer="5" from-port="0" to-layer="9" to-port="1" />
		<edge from-layer="6" from-port="0" to-layer="9" to-port="2" />
		<edge from-layer="7" from-port="0" to-layer="9" to-port="3" />
		<edge from-layer="8" from-port="0" to-layer="9" to-port="4" />
		<edge from-layer="9" from-port="5" to-layer="846" to-port="0" />
		<edge from-layer="9" from-port="5" to-layer="11" to-port="0" />
		<edge from-layer="10" from-port="0" to-layer="1463" to-port="0" />
		<edge from-layer="10" from-port="0" to-layer="742" to-port="1" />
		<edge from-layer="10" from-port="0" to-layer="756" to-port="2" />
		<edge from-layer="10" from-port="0" to-layer="304" to-port="1" />
		<edge from-layer="10" from-port="0" to-layer="937" to-port="1" />
		<edge from-layer="10" from-port="0" to-layer="1490" to-port="2" />
		<edge from-layer="10" from-port="0" to-layer="788" to-port="3" />
		<edge from-layer="10" from-port="0" to-layer="804" to-port="1" />
		<edge from-layer="10" from-port="0" to-layer="809" to-port="3" />
		<edge from-layer="10" from-port="0" to-layer="935" to-port="0" />
		<edge from-layer="10" from-port="0" to-layer="816" to-port="1" />
		<edge from-layer="10" from-port="0" to-layer="818" to-port="1" />
		<edge from-layer="10" from-port="0" to-layer="740" to-port="0" />
		<edge from-layer="10" from-port="0" to-layer="698" to-port="2" />
		<edge from-layer="10" from-port="0" to-layer="670" to-port="1" />
		<edge from-layer="10" from-port="0" to-layer="668" to-port="0" />
		<edge from-layer="10" from-port="0" to-layer="1465" to-port="1" />
		<edge from-layer="10" from-port="0" to-layer="602" to-port="1" />
		<edge from-layer="10" from-port="0" to-layer="600" to-port="0" />
		<edge from-layer="10" from-port="0" to-layer="593" to-port="2" />
		<edge from-layer="10" from-port="0" to-layer="115" to-port="1" />
		<edge from-layer="10" from-port="0" to-layer="113" to-port="0" />
		<edge from-layer="10" from-port="0" to-layer="107" to-port="2" />
		<edge from-layer="10" from-port="0" to-layer="931" to-port="2" />
		<edge from-layer="10" from-port="0" to-layer="1534" to-port="1" />
		<edge from-layer="10" from-port="0" to-layer="1547" to-port="2" />
		<edge from-layer="10" from-port="0" to-layer="1116" to-port="1" />
		<edge from-layer="10" from-port="0" to-layer="1114" to-port="0" />
		<edge from-layer="10" from-port="0" to-layer="1110" to-port="2" />
		<edge from-layer="10" from-port="0" to-layer="1532" to-port="0" />
		<edge from-layer="10" from-port="0" to-layer="1252" to-port="3" />
		<edge from-layer="10" from-port="0" to-layer="1252" to-port="4" />
		<edge from-layer="10" from-port="0" to-layer="1570" to-port="3" />
		<edge from-layer="10" from-port="0" to-layer="1575" to-port="3" />
		<edge from-layer="10" from-port="0" to-layer="1577" to-port="3" />
		<edge from-layer="10" from-port="0" to-layer="1592" to-port="3" />
		<edge from-layer="10" from-port="0" to-layer="1394" to-port="2" />
		<edge from-layer="10" from-port="0" to-layer="1252" to-port="1" />
		<edge from-layer="10" from-port="0" to-layer="298" to-port="2" />
		<edge from-layer="10" from-port="0" to-layer="1401" to-port="0" />
		<edge from-layer="10" from-port="0" to-layer="842" to-port="1" />
		<edge from-layer="10" from-port="0" to-layer="1403" to-port="1" />
		<edge from-layer="10" from-port="0" to-layer="838" to-port="3" />
		<edge from-layer="10" from-port="0" to-layer="836" to-port="3" />
		<edge from-layer="10" from-port="0" to-layer="440" to-port="1" />
		<edge from-layer="10" from-port="0" to-layer="440" to-port="3" />
		<edge from-layer="10" from-port="0" to-layer="440" to-port="4" />
		<edge from-layer="10" from-port="0" to-layer="835" to-port="1" />
		<edge from-layer="10" from-port="0" to-layer="832" to-port="1" />
		<edge from-layer="10" from-port="0" to-layer="302" to-port="0" />
		<edge from-layer="10" from-port="0" to-layer="11" to-port="1" />
		<edge from-layer="10" from-port="0" to-layer="18" to-port="4" />
		<edge from-layer="10" from-port="0" to-layer="11" to-port="2" />
		<edge from-layer="11" from-port="3" to-layer="12" to-port="1" />
		<edge from-layer="12" from-port="2" to-layer="59" to-port="0" />
		<edge from-layer="13" from-port="1" to-layer="15" to-port="0" />
		<edge from-layer="14" from-port="0" to-layer="15" to-port="1" />
		<edge from-layer="15" from-port="2" to-layer="18" to-port="0" />
		<edge from-layer="16" from-port="0" to-layer="1125" to-port="0" />
		<edge from-layer="16" from-port="0" to-layer="1128" to-port="1" />
		<edge from-layer="16" from-port="0" to-layer="1129" to-port="0" />
		<edge from-layer="16" from-port="0" to-layer="588" to-port="1" />
		<edge from-layer="16" from-port="0" to-layer="1123" to-port="2" />
		<edge from-layer="16" from-port="0" to-layer="1389" to-port="1" />
		<edge from-layer="16" from-port="0" to-layer="123" to-port="2" />
		<edge from-layer="16" from-port="0" to-layer="18" to-port="3" />
		<edge from-layer="16" from-port="0" to-layer="126" to-port="0" />
		<edge from-layer="16" from-port="0" to-layer="129" to-port="1" />
		<edge from-layer="16" from-port="0" to-layer="628" to-port="1" />
		<edge from-layer="16" from-port="0" to-layer="130" to-port="0" />
		<edge from-layer="16" from-port="0" to-layer="18" to-port="1" />
		<edge from-layer="16" from-port="0" to-layer="311" to-port="2" />
		<edge from-layer="16" from-port="0" to-layer="313" to-port="0" />
		<edge from-layer="16" from-port="0" to-layer="316" to-port="1" />
		<edge from-layer="16" from-port="0" to-layer="944" to-port="2" />
		<edge from-layer="16" from-port="0" to-layer="946" to-port="0" />
		<edge from-layer="16" from-port="0" to-layer="949" to-port="1" />
		<edge from-layer="16" from-port="0" to-layer="317" to-port="0" />
		<edge from-layer="16" from-port="0" to-layer="950" to-port="0" />
		<edge from-layer="16" from-port="0" to-layer="1429" to-port="1" />
		<edge from-layer="17" from-port="0" to-layer="1137" to-port="1" />
		<edge from-layer="17" from-port="0" to-layer="18" to-port="2" />
		<edge from-layer="17" from-port="0" to-layer="1134" to-port="0" />
		<edge from-layer="17" from-port="0" to-layer="138" to-port="1" />
		<edge from-layer="17" from-port="0" to-layer="322" to-port="0" />
		<edge from-layer="17" from-port="0" to-layer="325" to-port="1" />
		<edge from-layer="17" from-port="0" to-layer="135" to-port="0" />
		<edge from-layer="17" from-port="0" to-layer="955" to-port="0" />
		<edge from-layer="17" from-port="0" to-layer="958" to-port="1" />
		<edge from-layer="18" from-port="5" to-layer="20" to-port="0" />
		<edge from-layer="19" from-port="0" to-layer="20" to-port="1" />
		<edge from-layer="20" from-port="2" to-layer="22" to-port="0" />
		<edge from-layer="21" from-port="0" to-layer="22" to-port="1" />
		<edge from-layer="22" from-port="2" to-layer="855" to-port="0" />
		<edge from-layer="22" from-port="2" to-layer="31" to-port="0" />
		<edge from-layer="22" from-port="2" to-layer="23" to-port="0" />
		<edge from-layer="23" from-port="1" to-layer="28" to-port="0" />
		<edge from-layer="24" from-port="0" to-layer="28" to-port="1" />
		<edge from-layer="25" from-port="0" to-layer="28" to-port="2" />
		<edge from-layer="26" from-port="0" to-layer="28" to-port="3" />
		<edge from-layer="27" from-port="0" to-layer="28" to-port="4" />
		<edge from-layer="28" from-port="5" to-layer="30" to-port="0" />
		<edge from-layer="29" from-port="0" to-layer="30" to-port="1" />
		<edge from-layer="30" from-port="2" to-layer="31" to-port="1" />
		<edge from-layer="31" from-port="2" to-layer="483" to-port="0" />
		<edge from-layer="31" from-port="2" to-layer="43" to-port="0" />
		<edge from-layer="31" from-port="2" to-layer="491" to-port="0" />
		<edge from-layer="32" from-port="0" to-layer="33" to-port="0" />
		<edge from-layer="33" from-port="1" to-layer="38" to-port="0" />
		<edge from-layer="34" from-port="0" to-layer="35" to-port="0" />
		<edge from-layer="35" from-port="1" to-layer="37" to-port="0" />
		<edge from-layer="36" from-port="0" to-layer="37" to-port="1" />
		<edge from-layer="37" from-port="2" to-layer="38" to-port="1" />
		<edge from-layer="38" from-port="2" to-layer="42" to-port="0" />
		<edge from-layer="39" from-port="0" to-layer="41" to-port="0" />
		<edge from-layer="40" from-port="0" to-layer="41" to-port="1" />
		<edge from-layer="41" from-port="2" to-layer="42" to-port="1" />
		<edge from-layer="42" from-port="2" to-layer="869" to-port="1" />
		<edge from-layer="42" from-port="2" to-layer="43" to-port="1" />
		<edge from-layer="43" from-port="2" to-layer="54" to-port="0" />
		<edge from-layer="43" from-port="2" to-layer="47" to-port="0" />
		<edge from-layer="44" from-port="0" to-layer="878" to-port="0" />
		<edge from-layer="44" from-port="0" to-layer="53" to-port="0" />
		<edge from-layer="44" from-port="0" to-layer="871" to-port="0" />
		<edge from-layer="44" from-port="0" to-layer="46" to-port="0" />
		<edge from-layer="45" from-port="0" to-layer="52" to-port="0" />
		<edge from-layer="45" from-port="0" to-layer="51" to-port="0" />
		<edge from-layer="46" from-port="1" to-layer="52" to-port="1" />
		<edge from-layer="47" from-port="1" to-layer="48" to-port="0" />
		<edge from-layer="48" from-port="1" to-layer="50" to-port="0" />
		<edge from-layer="49" from-port="0" to-layer="50" to-port="1" />
		<edge from-layer="50" from-port="2" to-layer="51" to-port="1" />
		<edge from-layer="51" from-port="2" to-layer="52" to-port="2" />
		<edge from-layer="52" from-port="3" to-layer="53" to-port="1" />
		<edge from-layer="53" from-port="2" to-layer="54" to-port="1" />
		<edge from-layer="54" from-port="2" to-layer="56" to-port="0" />
		<edge from-layer="55" from-port="0" to-layer="56" to-port="1" />
		<edge from-layer="56" from-port="2" to-layer="58" to-port="0" />
		<edge from-layer="57" from-port="0" to-layer="58" to-port="1" />
		<edge from-layer="58" from-port="2" to-layer="59" to-port="1" />
		<edge from-layer="59" from-port="2" to-layer="61" to-port="0" />
		<edge from-layer="60" from-port="0" to-layer="61" to-port="1" />
		<edge from-layer="61" from-port="2" to-layer="66" to-port="0" />
		<edge from-layer="61" from-port="2" to-layer="185" to-port="0" />
		<edge from-layer="62" from-port="0" to-layer="65" to-port="0" />
		<edge from-layer="63" from-port="0" to-layer="65" to-port="1" />
		<edge from-layer="64" from-port="0" to-layer="65" to-port="2" />
		<edge from-layer="65" from-port="3" to-layer="66" to-port="1" />
		<edge from-layer="66" from-port="2" to-layer="68" to-port="0" />
		<edge from-layer="67" from-port="0" to-layer="895" to-port="1" />
		<edge from-layer="67" from-port="0" to-layer="68" to-port="1" />
		<edge from-layer="68" from-port="2" to-layer="70" to-port="0" />
		<edge from-layer="69" from-port="0" to-layer="896" to-port="1" />
		<edge from-layer="69" from-port="0" to-layer="70" to-port="1" />
		<edge from-layer="70" from-port="2" to-layer="72" to-port="0" />
		<edge from-layer="71" from-port="0" to-layer="72" to-port="1" />
		<edge from-layer="72" from-port="2" to-layer="77" to-port="0" />
		<edge from-layer="73" from-port="0" to-layer="77" to-port="1" />
		<edge from-layer="74" from-port="0" to-layer="77" to-port="2" />
		<edge from-layer="75" from-port="0" to-layer="77" to-port="3" />
		<edge from-layer="76" from-port="0" to-layer="77" to-port="4" />
		<edge from-layer="77" from-port="5" to-layer="78" to-port="0" />
		<edge from-layer="78" from-port="1" to-layer="79" to-port="0" />
		<edge from-layer="79" from-port="1" to-layer="82" to-port="0" />
		<edge from-layer="80" from-port="0" to-layer="81" to-port="0" />
		<edge from-layer="81" from-port="1" to-layer="82" to-port="1" />
		<edge from-layer="82" from-port="2" to-layer="84" to-port="0" />
		<edge from-layer="83" from-port="0" to-layer="84" to-port="1" />
		<edge from-layer="84" from-port="2" to-layer="96" to-port="0" />
		<edge from-layer="85" from-port="0" to-layer="86" to-port="0" />
		<edge from-layer="86" from-port="1" to-layer="91" to-port="0" />
		<edge from-layer="87" from-port="0" to-layer="88" to-port="0" />
		<edge from-layer="88" from-port="1" to-layer="90" to-port="0" />
		<edge from-layer="89" from-port="0" to-layer="90" to-port="1" />
		<edge from-layer="90" from-port="2" to-layer="91" to-port="1" />
		<edge from-layer="91" from-port="2" to-layer="95" to-port="0" />
		<edge from-layer="92" from-port="0" to-layer="94" to-port="0" />
		<edge from-layer="93" from-port="0" to-layer="94" to-port="1" />
		<edge from-layer="94" from-port="2" to-layer="95" to-port="1" />
		<edge from-layer="95" from-port="2" to-layer="96" to-port="1" />
		<edge from-layer="96" from-port="2" to-layer="98" to-port="0" />
		<edge from-layer="97" from-port="0" to-layer="98" to-port="1" />
		<edge from-layer="97" from-port="0" to-layer="923" to-port="1" />
		<edge from-layer="98" from-port="2" to-layer="100" to-port="0" />
		<edge from-layer="99" from-port="0" to-layer="292" to-port="1" />
		<edge from-layer="99" from-port="0" to-layer="100" to-port="1" />
		<edge from-layer="100" from-port="2" to-layer="102" to-port="0" />
		<edge from-layer="101" from-port="0" to-layer="102" to-port="1" />
		<edge from-layer="102" from-port="2" to-layer="148" to-port="0" />
		<edge from-layer="102" from-port="2" to-layer="115" to-port="0" />
		<edge from-layer="102" from-port="2" to-layer="107" to-port="0" />
		<edge from-layer="103" from-port="0" to-layer="931" to-port="4" />
		<edge from-layer="103" from-port="0" to-layer="1592" to-port="1" />
		<edge from-layer="103" from-port="0" to-layer="932" to-port="1" />
		<edge from-layer="103" from-port="0" to-layer="304" to-port="4" />
		<edge from-layer="103" from-port="0" to-layer="1116" to-port="4" />
		<edge from-layer="103" from-port="0" to-layer="305" to-port="1" />
		<edge from-layer="103" from-port="0" to-layer="298" to-port="4" />
		<edge from-layer="103" from-port="0" to-layer="929" to-port="0" />
		<edge from-layer="103" from-port="0" to-layer="1111" to-port="1" />
		<edge from-layer="103" from-port="0" to-layer="1110" to-port="4" />
		<edge from-layer="103" from-port="0" to-layer="1110" to-port="1" />
		<edge from-layer="103" from-port="0" to-layer="1108" to-port="0" />
		<edge from-layer="103" from-port="0" to-layer="107" to-port="4" />
		<edge from-layer="103" from-port="0" to-layer="107" to-port="1" />
		<edge from-layer="103" from-port="0" to-layer="1392" to-port="0" />
		<edge from-layer="103" from-port="0" to-layer="1394" to-port="1" />
		<edge from-layer="103" from-port="0" to-layer="299" to-port="1" />
		<edge from-layer="103" from-port="0" to-layer="1570" to-port="1" />
		<edge from-layer="103" from-port="0" to-layer="296" to-port="0" />
		<edge from-layer="103" from-port="0" to-layer="108" to-port="1" />
		<edge from-layer="103" from-port="0" to-layer="931" to-port="1" />
		<edge from-layer="103" from-port="0" to-layer="298" to-port="1" />
		<edge from-layer="103" from-port="0" to-layer="105" to-port="0" />
		<edge from-layer="103" from-port="0" to-layer="1488" to-port="0" />
		<edge from-layer="103" from-port="0" to-layer="838" to-port="1" />
		<edge from-layer="103" from-port="0" to-layer="1146" to-port="4" />
		<edge from-layer="103" from-port="0" to-layer="809" to-port="1" />
		<edge from-layer="103" from-port="0" to-layer="968" to-port="1" />
		<edge from-layer="103" from-port="0" to-layer="335" to-port="1" />
		<edge from-layer="103" from-port="0" to-layer="1117" to-port="1" />
		<edge from-layer="103" from-port="0" to-layer="149" to-port="1" />
		<edge from-layer="103" from-port="0" to-layer="698" to-port="1" />
		<edge from-layer="103" from-port="0" to-layer="967" to-port="4" />
		<edge from-layer="103" from-port="0" to-layer="148" to-port="4" />
		<edge from-layer="103" from-port="0" to-layer="696" to-port="0" />
		<edge from-layer="103" from-port="0" to-layer="1147" to-port="1" />
		<edge from-layer="103" from-port="0" to-layer="334" to-port="4" />
		<edge from-layer="103" from-port="0" to-layer="591" to-port="0" />
		<edge from-layer="103" from-port="0" to-layer="116" to-port="1" />
		<edge from-layer="103" from-port="0" to-layer="115" to-port="4" />
		<edge from-layer="103" from-port="0" to-layer="1545" to-port="0" />
		<edge from-layer="103" from-port="0" to-layer="593" to-port="1" />
		<edge from-layer="103" from-port="0" to-layer="1547" to-port="1" />
		<edge from-layer="103" from-port="0" to-layer="938" to-port="1" />
		<edge from-layer="103" from-port="0" to-layer="756" to-port="1" />
		<edge from-layer="103" from-port="0" to-layer="754" to-port="0" />
		<edge from-layer="103" from-port="0" to-layer="937" to-port="4" />
		<edge from-layer="103" from-port="0" to-layer="1490" to-port="1" />
		<edge from-layer="104" from-port="0" to-layer="106" to-port="0" />
		<edge from-layer="105" from-port="1" to-layer="106" to-port="1" />
		<edge from-layer="106" from-port="2" to-layer="107" to-port="3" />
		<edge from-layer="107" from-port="5" to-layer="108" to-port="0" />
		<edge from-layer="108" from-port="2" to-layer="110" to-port="0" />
		<edge from-layer="109" from-port="0" to-layer="1112" to-port="1" />
		<edge from-layer="109" from-port="0" to-layer="300" to-port="1" />
		<edge from-layer="109" from-port="0" to-layer="141" to-port="1" />
		<edge from-layer="109" from-port="0" to-layer="933" to-port="1" />
		<edge from-layer="109" from-port="0" to-layer="961" to-port="1" />
		<edge from-layer="109" from-port="0" to-layer="328" to-port="1" />
		<edge from-layer="109" from-port="0" to-layer="110" to-port="1" />
		<edge from-layer="109" from-port="0" to-layer="1140" to-port="1" />
		<edge from-layer="110" from-port="2" to-layer="142" to-port="0" />
		<edge from-layer="111" from-port="0" to-layer="567" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="1534" to-port="2" />
		<edge from-layer="111" from-port="0" to-layer="1491" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="1477" to-port="4" />
		<edge from-layer="111" from-port="0" to-layer="744" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="332" to-port="0" />
		<edge from-layer="111" from-port="0" to-layer="1465" to-port="2" />
		<edge from-layer="111" from-port="0" to-layer="1465" to-port="4" />
		<edge from-layer="111" from-port="0" to-layer="1466" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="334" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="1472" to-port="4" />
		<edge from-layer="111" from-port="0" to-layer="1473" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="1515" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="1478" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="1485" to-port="4" />
		<edge from-layer="111" from-port="0" to-layer="1486" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="937" to-port="2" />
		<edge from-layer="111" from-port="0" to-layer="1490" to-port="4" />
		<edge from-layer="111" from-port="0" to-layer="557" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="1503" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="1510" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="849" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="836" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="685" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="684" to-port="4" />
		<edge from-layer="111" from-port="0" to-layer="680" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="679" to-port="4" />
		<edge from-layer="111" from-port="0" to-layer="836" to-port="4" />
		<edge from-layer="111" from-port="0" to-layer="838" to-port="2" />
		<edge from-layer="111" from-port="0" to-layer="838" to-port="4" />
		<edge from-layer="111" from-port="0" to-layer="671" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="670" to-port="4" />
		<edge from-layer="111" from-port="0" to-layer="693" to-port="4" />
		<edge from-layer="111" from-port="0" to-layer="1658" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="1653" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="1649" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="670" to-port="2" />
		<edge from-layer="111" from-port="0" to-layer="663" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="1643" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="662" to-port="4" />
		<edge from-layer="111" from-port="0" to-layer="1640" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="657" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="788" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="752" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="743" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="756" to-port="4" />
		<edge from-layer="111" from-port="0" to-layer="757" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="758" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="764" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="742" to-port="4" />
		<edge from-layer="111" from-port="0" to-layer="742" to-port="2" />
		<edge from-layer="111" from-port="0" to-layer="723" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="780" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="1635" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="718" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="788" to-port="4" />
		<edge from-layer="111" from-port="0" to-layer="711" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="808" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="699" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="809" to-port="2" />
		<edge from-layer="111" from-port="0" to-layer="698" to-port="4" />
		<edge from-layer="111" from-port="0" to-layer="809" to-port="4" />
		<edge from-layer="111" from-port="0" to-layer="694" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="1547" to-port="4" />
		<edge from-layer="111" from-port="0" to-layer="1568" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="611" to-port="4" />
		<edge from-layer="111" from-port="0" to-layer="611" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="609" to-port="0" />
		<edge from-layer="111" from-port="0" to-layer="607" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="606" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="1555" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="1549" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="1548" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="603" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="1570" to-port="2" />
		<edge from-layer="111" from-port="0" to-layer="602" to-port="4" />
		<edge from-layer="111" from-port="0" to-layer="602" to-port="2" />
		<edge from-layer="111" from-port="0" to-layer="598" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="597" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="594" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="593" to-port="4" />
		<edge from-layer="111" from-port="0" to-layer="1543" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="1536" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="1535" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="630" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="1624" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="1620" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="1616" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="656" to-port="4" />
		<edge from-layer="111" from-port="0" to-layer="1611" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="646" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="640" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="1592" to-port="4" />
		<edge from-layer="111" from-port="0" to-layer="637" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="1592" to-port="2" />
		<edge from-layer="111" from-port="0" to-layer="1534" to-port="4" />
		<edge from-layer="111" from-port="0" to-layer="1580" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="1577" to-port="4" />
		<edge from-layer="111" from-port="0" to-layer="616" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="1577" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="1575" to-port="4" />
		<edge from-layer="111" from-port="0" to-layer="615" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="1575" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="1570" to-port="4" />
		<edge from-layer="111" from-port="0" to-layer="612" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="1398" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="1413" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="1412" to-port="4" />
		<edge from-layer="111" from-port="0" to-layer="1412" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="1410" to-port="0" />
		<edge from-layer="111" from-port="0" to-layer="1408" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="1407" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="304" to-port="2" />
		<edge from-layer="111" from-port="0" to-layer="1404" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="1403" to-port="4" />
		<edge from-layer="111" from-port="0" to-layer="1403" to-port="2" />
		<edge from-layer="111" from-port="0" to-layer="1399" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="1459" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="1395" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="1394" to-port="4" />
		<edge from-layer="111" from-port="0" to-layer="1375" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="1367" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="1146" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="1144" to-port="0" />
		<edge from-layer="111" from-port="0" to-layer="1116" to-port="2" />
		<edge from-layer="111" from-port="0" to-layer="115" to-port="2" />
		<edge from-layer="111" from-port="0" to-layer="148" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="146" to-port="0" />
		<edge from-layer="111" from-port="0" to-layer="967" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="965" to-port="0" />
		<edge from-layer="111" from-port="0" to-layer="1416" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="1417" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="1458" to-port="4" />
		<edge from-layer="111" from-port="0" to-layer="1445" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="1439" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="1453" to-port="4" />
		<edge from-layer="111" from-port="0" to-layer="1437" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="1431" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="1454" to-port="1" />
		<edge from-layer="112" from-port="0" to-layer="114" to-port="0" />
		<edge from-layer="113" from-port="1" to-layer="114" to-port="1" />
		<edge from-layer="114" from-port="2" to-layer="115" to-port="3" />
		<edge from-layer="115" from-port="5" to-layer="116" to-port="0" />
		<edge from-layer="116" from-port="2" to-layer="117" to-port="0" />
		<edge from-layer="116" from-port="2" to-layer="131" to-port="0" />
		<edge from-layer="117" from-port="1" to-layer="123" to-port="0" />
		<edge from-layer="117" from-port="1" to-layer="129" to-port="0" />
		<edge from-layer="117" from-port="1" to-layer="138" to-port="0" />
		<edge from-layer="118" from-port="0" to-layer="944" to-port="1" />
		<edge from-layer="118" from-port="0" to-layer="120" to-port="0" />
		<edge from-layer="118" from-port="0" to-layer="123" to-port="1" />
		<edge from-layer="118" from-port="0" to-layer="1120" to-port="0" />
		<edge from-layer="118" from-port="0" to-layer="1123" to-port="1" />
		<edge from-layer="118" from-port="0" to-layer="138" to-port="2" />
		<edge from-layer="118" from-port="0" to-layer="1137" to-port="2" />
		<edge from-layer="118" from-port="0" to-layer="325" to-port="2" />
		<edge from-layer="118" from-port="0" to-layer="958" to-port="2" />
		<edge from-layer="118" from-port="0" to-layer="308" to-port="0" />
		<edge from-layer="118" from-port="0" to-layer="311" to-port="1" />
		<edge from-layer="118" from-port="0" to-layer="941" to-port="0" />
		<edge from-layer="119" from-port="0" to-layer="121" to-port="0" />
		<edge from-layer="120" from-port="1" to-layer="121" to-port="1" />
		<edge from-layer="121" from-port="2" to-layer="123" to-port="3" />
		<edge from-layer="122" from-port="0" to-layer="123" to-port="4" />
		<edge from-layer="123" from-port="5" to-layer="139" to-port="2" />
		<edge from-layer="123" from-port="5" to-layer="130" to-port="1" />
		<edge from-layer="124" from-port="0" to-layer="440" to-port="2" />
		<edge from-layer="124" from-port="0" to-layer="316" to-port="2" />
		<edge from-layer="124" from-port="0" to-layer="1575" to-port="2" />
		<edge from-layer="124" from-port="0" to-layer="1577" to-port="2" />
		<edge from-layer="124" from-port="0" to-layer="129" to-port="2" />
		<edge from-layer="124" from-port="0" to-layer="788" to-port="2" />
		<edge from-layer="124" from-port="0" to-layer="949" to-port="2" />
		<edge from-layer="124" from-port="0" to-layer="836" to-port="2" />
		<edge from-layer="124" from-port="0" to-layer="1128" to-port="2" />
		<edge from-layer="124" from-port="0" to-layer="1252" to-port="2" />
		<edge from-layer="125" from-port="0" to-layer="127" to-port="0" />
		<edge from-layer="126" from-port="1" to-layer="127" to-port="1" />
		<edge from-layer="127" from-port="2" to-layer="129" to-port="3" />
		<edge from-layer="128" from-port="0" to-layer="129" to-port="4" />
		<edge from-layer="129" from-port="5" to-layer="139" to-port="1" />
		<edge from-layer="129" from-port="5" to-layer="130" to-port="2" />
		<edge from-layer="130" from-port="3" to-layer="131" to-port="1" />
		<edge from-layer="131" from-port="2" to-layer="133" to-port="0" />
		<edge from-layer="132" from-port="0" to-layer="133" to-port="1" />
		<edge from-layer="133" from-port="2" to-layer="140" to-port="0" />
		<edge from-layer="134" from-port="0" to-layer="136" to-port="0" />
		<edge from-layer="135" from-port="1" to-layer="136" to-port="1" />
		<edge from-layer="136" from-port="2" to-layer="138" to-port="3" />
		<edge from-layer="137" from-port="0" to-layer="138" to-port="4" />
		<edge from-layer="138" from-port="5" to-layer="139" to-port="0" />
		<edge from-layer="139" from-port="3" to-layer="140" to-port="1" />
		<edge from-layer="140" from-port="2" to-layer="141" to-port="0" />
		<edge from-layer="141" from-port="2" to-layer="142" to-port="1" />
		<edge from-layer="142" from-port="2" to-layer="143" to-port="0" />
		<edge from-layer="143" from-port="1" to-layer="150" to-port="0" />
		<edge from-layer="144" from-port="0" to-layer="148" to-port="2" />
		<edge from-layer="144" from-port="0" to-layer="750" to-port="1" />
		<edge from-layer="144" from-port="0" to-layer="853" to-port="1" />
		<edge from-layer="144" from-port="0" to-layer="684" to-port="1" />
		<edge from-layer="144" from-port="0" to-layer="682" to-port="0" />
		<edge from-layer="144" from-port="0" to-layer="1414" to-port="1" />
		<edge from-layer="144" from-port="0" to-layer="848" to-port="1" />
		<edge from-layer="144" from-port="0" to-layer="618" to-port="1" />
		<edge from-layer="144" from-port="0" to-layer="622" to-port="1" />
		<edge from-layer="144" from-port="0" to-layer="1405" to-port="1" />
		<edge from-layer="144" from-port="0" to-layer="1477" to-port="1" />
		<edge from-layer="144" from-port="0" to-layer="1475" to-port="0" />
		<edge from-layer="144" from-port="0" to-layer="1423" to-port="1" />
		<edge from-layer="144" from-port="0" to-layer="1419" to-port="1" />
		<edge from-layer="144" from-port="0" to-layer="1396" to-port="1" />
		<edge from-layer="144" from-port="0" to-layer="967" to-port="2" />
		<edge from-layer="144" from-port="0" to-layer="1412" to-port="2" />
		<edge from-layer="144" from-port="0" to-layer="1383" to-port="1" />
		<edge from-layer="144" from-port="0" to-layer="1146" to-port="2" />
		<edge from-layer="144" from-port="0" to-layer="1541" to-port="1" />
		<edge from-layer="144" from-port="0" to-layer="580" to-port="1" />
		<edge from-layer="144" from-port="0" to-layer="595" to-port="1" />
		<edge from-layer="144" from-port="0" to-layer="334" to-port="2" />
		<edge from-layer="144" from-port="0" to-layer="604" to-port="1" />
		<edge from-layer="144" from-port="0" to-layer="613" to-port="1" />
		<edge from-layer="144" from-port="0" to-layer="611" to-port="2" />
		<edge from-layer="145" from-port="0" to-layer="147" to-port="0" />
		<edge from-layer="146" from-port="1" to-layer="147" to-port="1" />
		<edge from-layer="147" from-port="2" to-layer="148" to-port="3" />
		<edge from-layer="148" from-port="5" to-layer="149" to-port="0" />
		<edge from-layer="149" from-port="2" to-layer="150" to-port="1" />
		<edge from-layer="150" from-port="2" to-layer="152" to-port="0" />
		<edge from-layer="151" from-port="0" to-layer="152" to-port="1" />
		<edge from-layer="152" from-port="2" to-layer="154" to-port="0" />
		<edge from-layer="153" from-port="0" to-layer="154" to-port="1" />
		<edge from-layer="153" from-port="0" to-layer="339" to-port="1" />
		<edge from-layer="154" from-port="2" to-layer="156" to-port="0" />
		<edge from-layer="155" from-port="0" to-layer="156" to-port="1" />
		<edge from-layer="156" from-port="2" to-layer="161" to-port="0" />
		<edge from-layer="157" from-port="0" to-layer="161" to-port="1" />
		<edge from-layer="158" from-port="0" to-layer="161" to-port="2" />
		<edge from-layer="159" from-port="0" to-layer="161" to-port="3" />
		<edge from-layer="160" from-port="0" to-layer="161" to-port="4" />
		<edge from-layer="161" from-port="5" to-layer="162" to-port="0" />
		<edge from-layer="162" from-port="1" to-layer="163" to-port="0" />
		<edge from-layer="163" from-port="1" to-layer="166" to-port="0" />
		<edge from-layer="164" from-port="0" to-layer="165" to-port="0" />
		<edge from-layer="165" from-port="1" to-layer="166" to-port="1" />
		<edge from-layer="166" from-port="2" to-layer="168" to-port="0" />
		<edge from-layer="167" from-port="0" to-layer="168" to-port="1" />
		<edge from-layer="168" from-port="2" to-layer="180" to-port="0" />
		<edge from-layer="169" from-port="0" to-layer="170" to-port="0" />
		<edge from-layer="170" from-port="1" to-layer="175" to-port="0" />
		<edge from-layer="171" from-port="0" to-layer="172" to-port="0" />
		<edge from-layer="172" from-port="1" to-layer="174" to-port="0" />
		<edge from-layer="173" from-port="0" to-layer="174" to-port="1" />
		<edge from-layer="174" from-port="2" to-layer="175" to-port="1" />
		<edge from-layer="175" from-port="2" to-layer="179" to-port="0" />
		<edge from-layer="176" from-port="0" to-layer="178" to-port="0" />
		<edge from-layer="177" from-port="0" to-layer="178" to-port="1" />
		<edge from-layer="178" from-port="2" to-layer="179" to-port="1" />
		<edge from-layer="179" from-port="2" to-layer="180" to-port="1" />
		<edge from-layer="180" from-port="2" to-layer="182" to-port="0" />
		<edge from-layer="181" from-port="0" to-layer="1000" to-port="1" />
		<edge from-layer="181" from-port="0" to-layer="182" to-port="1" />
		<edge from-layer="182" from-port="2" to-layer="184" to-port="0" />
		<edge from-layer="183" from-port="0" to-layer="184" to-port="1" />
		<edge from-layer="183" from-port="0" to-layer="1001" to-port="1" />
		<edge from-layer="184" from-port="2" to-layer="185" to-port="1" />
		<edge from-layer="185" from-port="2" to-layer="190" to-port="0" />
		<edge from-layer="185" from-port="2" to-layer="254" to-port="0" />
		<edge from-layer="186" from-port="0" to-layer="189" to-port="0" />
		<edge from-layer="187" from-port="0" to-layer="189" to-port="1" />
		<edge from-layer="188" from-port="0" to-layer="189" to-port="2" />
		<edge from-layer="189" from-port="3" to-layer="190" to-port="1" />
		<edge from-layer="190" from-port="2" to-layer="192" to-port="0" />
		<edge from-layer="191" from-port="0" to-layer="192" to-port="1" />
		<edge from-layer="191" from-port="0" to-layer="1008" to-port="1" />
		<edge from-layer="192" from-port="2" to-layer="194" to-port="0" />
		<edge from-layer="193" from-port="0" to-layer="194" to-port="1" />
		<edge from-layer="193" from-port="0" to-layer="1009" to-port="1" />
		<edge from-layer="194" from-port="2" to-layer="196" to-port="0" />
		<edge from-layer="195" from-port="0" to-layer="196" to-port="1" />
		<edge from-layer="196" from-port="2" to-layer="201" to-port="0" />
		<edge from-layer="197" from-port="0" to-layer="201" to-port="1" />
		<edge from-layer="198" from-port="0" to-layer="201" to-port="2" />
		<edge from-layer="199" from-port="0" to-layer="201" to-port="3" />
		<edge from-layer="200" from-port="0" to-layer="201" to-port="4" />
		<edge from-layer="201" from-port="5" to-layer="202" to-port="0" />
		<edge from-layer="202" from-port="1" to-layer="203" to-port="0" />
		<edge from-layer="203" from-port="1" to-layer="206" to-port="0" />
		<edge from-layer="204" from-port="0" to-layer="205" to-port="0" />
		<edge from-layer="205" from-port="1" to-layer="206" to-port="1" />
		<edge from-layer="206" from-port="2" to-layer="208" to-port="0" />
		<edge from-layer="207" from-port="0" to-layer="208" to-port="1" />
		<edge from-layer="208" from-port="2" to-layer="220" to-port="0" />
		<edge from-layer="209" from-port="0" to-layer="210" to-port="0" />
		<edge from-layer="210" from-port="1" to-layer="215" to-port="0" />
		<edge from-layer="211" from-port="0" to-layer="212" to-port="0" />
		<edge from-layer="212" from-port="1" to-layer="214" to-port="0" />
		<edge from-layer="213" from-port="0" to-layer="214" to-port="1" />
		<edge from-layer="214" from-port="2" to-layer="215" to-port="1" />
		<edge from-layer="215" from-port="2" to-layer="219" to-port="0" />
		<edge from-layer="216" from-port="0" to-layer="218" to-port="0" />
		<edge from-layer="217" from-port="0" to-layer="218" to-port="1" />
		<edge from-layer="218" from-port="2" to-layer="219" to-port="1" />
		<edge from-layer="219" from-port="2" to-layer="220" to-port="1" />
		<edge from-layer="220" from-port="2" to-layer="222" to-port="0" />
		<edge from-layer="221" from-port="0" to-layer="222" to-port="1" />
		<edge from-layer="221" from-port="0" to-layer="1036" to-port="1" />
		<edge from-layer="222" from-port="2" to-layer="223" to-port="0" />
		<edge from-layer="223" from-port="1" to-layer="225" to-port="0" />
		<edge from-layer="224" from-port="0" to-layer="225" to-port="1" />
		<edge from-layer="225" from-port="2" to-layer="230" to-port="0" />
		<edge from-layer="226" from-port="0" to-layer="230" to-port="1" />
		<edge from-layer="227" from-port="0" to-layer="230" to-port="2" />
		<edge from-layer="228" from-port="0" to-layer="230" to-port="3" />
		<edge from-layer="229" from-port="0" to-layer="230" to-port="4" />
		<edge from-layer="230" from-port="5" to-layer="231" to-port="0" />
		<edge from-layer="231" from-port="1" to-layer="232" to-port="0" />
		<edge from-layer="232" from-port="1" to-layer="235" to-port="0" />
		<edge from-layer="233" from-port="0" to-layer="234" to-port="0" />
		<edge from-layer="234" from-port="1" to-layer="235" to-port="1" />
		<edge from-layer="235" from-port="2" to-layer="237" to-port="0" />
		<edge from-layer="236" from-port="0" to-layer="237" to-port="1" />
		<edge from-layer="237" from-port="2" to-layer="249" to-port="0" />
		<edge from-layer="238" from-port="0" to-layer="239" to-port="0" />
		<edge from-layer="239" from-port="1" to-layer="244" to-port="0" />
		<edge from-layer="240" from-port="0" to-layer="241" to-port="0" />
		<edge from-layer="241" from-port="1" to-layer="243" to-port="0" />
		<edge from-layer="242" from-port="0" to-layer="243" to-port="1" />
		<edge from-layer="243" from-port="2" to-layer="244" to-port="1" />
		<edge from-layer="244" from-port="2" to-layer="248" to-port="0" />
		<edge from-layer="245" from-port="0" to-layer="247" to-port="0" />
		<edge from-layer="246" from-port="0" to-layer="247" to-port="1" />
		<edge from-layer="247" from-port="2" to-layer="248" to-port="1" />
		<edge from-layer="248" from-port="2" to-layer="249" to-port="1" />
		<edge from-layer="249" from-port="2" to-layer="251" to-port="0" />
		<edge from-layer="250" from-port="0" to-layer="1064" to-port="1" />
		<edge from-layer="250" from-port="0" to-layer="251" to-port="1" />
		<edge from-layer="251" from-port="2" to-layer="253" to-port="0" />
		<edge from-layer="252" from-port="0" to-layer="1065" to-port="1" />
		<edge from-layer="252" from-port="0" to-layer="253" to-port="1" />
		<edge from-layer="253" from-port="2" to-layer="254" to-port="1" />
		<edge from-layer="254" from-port="2" to-layer="259" to-port="0" />
		<edge from-layer="254" from-port="2" to-layer="370" to-port="0" />
		<edge from-layer="255" from-port="0" to-layer="258" to-port="0" />
		<edge from-layer="256" from-port="0" to-layer="258" to-port="1" />
		<edge from-layer="257" from-port="0" to-layer="258" to-port="2" />
		<edge from-layer="258" from-port="3" to-layer="259" to-port="1" />
		<edge from-layer="259" from-port="2" to-layer="261" to-port="0" />
		<edge from-layer="260" from-port="0" to-layer="261" to-port="1" />
		<edge from-layer="261" from-port="2" to-layer="263" to-port="0" />
		<edge from-layer="262" from-port="0" to-layer="263" to-port="1" />
		<edge from-layer="263" from-port="2" to-layer="265" to-port="0" />
		<edge from-layer="264" from-port="0" to-layer="265" to-port="1" />
		<edge from-layer="265" from-port="2" to-layer="270" to-port="0" />
		<edge from-layer="266" from-port="0" to-layer="270" to-port="1" />
		<edge from-layer="267" from-port="0" to-layer="270" to-port="2" />
		<edge from-layer="268" from-port="0" to-layer="270" to-port="3" />
		<edge from-layer="269" from-port="0" to-layer="270" to-port="4" />
		<edge from-layer="270" from-port="5" to-layer="271" to-port="0" />
		<edge from-layer="271" from-port="1" to-layer="272" to-port="0" />
		<edge from-layer="272" from-port="1" to-layer="275" to-port="0" />
		<edge from-layer="273" from-port="0" to-layer="274" to-port="0" />
		<edge from-layer="274" from-port="1" to-layer="275" to-port="1" />
		<edge from-layer="275" from-port="2" to-layer="277" to-port="0" />
		<edge from-layer="276" from-port="0" to-layer="277" to-port="1" />
		<edge from-layer="277" from-port="2" to-layer="289" to-port="0" />
		<edge from-layer="278" from-port="0" to-layer="279" to-port="0" />
		<edge from-layer="279" from-port="1" to-layer="284" to-port="0" />
		<edge from-layer="280" from-port="0" to-layer="281" to-port="0" />
		<edge from-layer="281" from-port="1" to-layer="283" to-port="0" />
		<edge from-layer="282" from-port="0" to-layer="283" to-port="1" />
		<edge from-layer="283" from-port="2" to-layer="284" to-port="1" />
		<edge from-layer="284" from-port="2" to-layer="288" to-port="0" />
		<edge from-layer="285" from-port="0" to-layer="287" to-port="0" />
		<edge from-layer="286" from-port="0" to-layer="287" to-port="1" />
		<edge from-layer="287" from-port="2" to-layer="288" to-port="1" />
		<edge from-layer="288" from-port="2" to-layer="289" to-port="1" />
		<edge from-layer="289" from-port="2" to-layer="291" to-port="0" />
		<edge from-layer="290" from-port="0" to-layer="291" to-port="1" />
		<edge from-layer="291" from-port="2" to-layer="292" to-port="0" />
		<edge from-layer="292" from-port="2" to-layer="294" to-port="0" />
		<edge from-layer="293" from-port="0" to-layer="294" to-port="1" />
		<edge from-layer="294" from-port="2" to-layer="298" to-port="0" />
		<edge from-layer="294" from-port="2" to-layer="304" to-port="0" />
		<edge from-layer="294" from-port="2" to-layer="334" to-port="0" />
		<edge from-layer="295" from-port="0" to-layer="297" to-port="0" />
		<edge from-layer="296" from-port="1" to-layer="297" to-port="1" />
		<edge from-layer="297" from-port="2" to-layer="298" to-port="3" />
		<edge from-layer="298" from-port="5" to-layer="299" to-port="0" />
		<edge from-layer="299" from-port="2" to-layer="300" to-port="0" />
		<edge from-layer="300" from-port="2" to-layer="329" to-port="0" />
		<edge from-layer="301" from-port="0" to-layer="303" to-port="0" />
		<edge from-layer="302" from-port="1" to-layer="303" to-port="1" />
		<edge from-layer="303" from-port="2" to-layer="304" to-port="3" />
		<edge from-layer="304" from-port="5" to-layer="305" to-port="0" />
		<edge from-layer="305" from-port="2" to-layer="318" to-port="0" />
		<edge from-layer="305" from-port="2" to-layer="306" to-port="0" />
		<edge from-layer="306" from-port="1" to-layer="316" to-port="0" />
		<edge from-layer="306" from-port="1" to-layer="325" to-port="0" />
		<edge from-layer="306" from-port="1" to-layer="311" to-port="0" />
		<edge from-layer="307" from-port="0" to-layer="309" to-port="0" />
		<edge from-layer="308" from-port="1" to-layer="309" to-port="1" />
		<edge from-layer="309" from-port="2" to-layer="311" to-port="3" />
		<edge from-layer="310" from-port="0" to-layer="311" to-port="4" />
		<edge from-layer="311" from-port="5" to-layer="317" to-port="1" />
		<edge from-layer="311" from-port="5" to-layer="326" to-port="2" />
		<edge from-layer="312" from-port="0" to-layer="314" to-port="0" />
		<edge from-layer="313" from-port="1" to-layer="314" to-port="1" />
		<edge from-layer="314" from-port="2" to-layer="316" to-port="3" />
		<edge from-layer="315" from-port="0" to-layer="316" to-port="4" />
		<edge from-layer="316" from-port="5" to-layer="326" to-port="1" />
		<edge from-layer="316" from-port="5" to-layer="317" to-port="2" />
		<edge from-layer="317" from-port="3" to-layer="318" to-port="1" />
		<edge from-layer="318" from-port="2" to-layer="320" to-port="0" />
		<edge from-layer="319" from-port="0" to-layer="320" to-port="1" />
		<edge from-layer="320" from-port="2" to-layer="327" to-port="0" />
		<edge from-layer="321" from-port="0" to-layer="323" to-port="0" />
		<edge from-layer="322" from-port="1" to-layer="323" to-port="1" />
		<edge from-layer="323" from-port="2" to-layer="325" to-port="3" />
		<edge from-layer="324" from-port="0" to-layer="325" to-port="4" />
		<edge from-layer="325" from-port="5" to-layer="326" to-port="0" />
		<edge from-layer="326" from-port="3" to-layer="327" to-port="1" />
		<edge from-layer="327" from-port="2" to-layer="328" to-port="0" />
		<edge from-layer="328" from-port="2" to-layer="329" to-port="1" />
		<edge from-layer="329" from-port="2" to-layer="330" to-port="0" />
		<edge from-layer="330" from-port="1" to-layer="336" to-port="0" />
		<edge from-layer="331" from-port="0" to-layer="333" to-port="0" />
		<edge from-layer="332" from-port="1" to-layer="333" to-port="1" />
		<edge from-layer="333" from-port="2" to-layer="334" to-port="3" />
		<edge from-layer="334" from-port="5" to-layer="335" to-port="0" />
		<edge from-layer="335" from-port="2" to-layer="336" to-port="1" />
		<edge from-layer="336" from-port="2" to-layer="338" to-port="0" />
		<edge from-layer="337" from-port="0" to-layer="338" to-port="1" />
		<edge from-layer="338" from-port="2" to-layer="339" to-port="0" />
		<edge from-layer="339" from-port="2" to-layer="341" to-port="0" />
		<edge from-layer="340" from-port="0" to-layer="341" to-port="1" />
		<edge from-layer="341" from-port="2" to-layer="346" to-port="0" />
		<edge from-layer="342" from-port="0" to-layer="346" to-port="1" />
		<edge from-layer="343" from-port="0" to-layer="346" to-port="2" />
		<edge from-layer="344" from-port="0" to-layer="346" to-port="3" />
		<edge from-layer="345" from-port="0" to-layer="346" to-port="4" />
		<edge from-layer="346" from-port="5" to-layer="347" to-port="0" />
		<edge from-layer="347" from-port="1" to-layer="348" to-port="0" />
		<edge from-layer="348" from-port="1" to-layer="351" to-port="0" />
		<edge from-layer="349" from-port="0" to-layer="350" to-port="0" />
		<edge from-layer="350" from-port="1" to-layer="351" to-port="1" />
		<edge from-layer="351" from-port="2" to-layer="353" to-port="0" />
		<edge from-layer="352" from-port="0" to-layer="353" to-port="1" />
		<edge from-layer="353" from-port="2" to-layer="365" to-port="0" />
		<edge from-layer="354" from-port="0" to-layer="355" to-port="0" />
		<edge from-layer="355" from-port="1" to-layer="360" to-port="0" />
		<edge from-layer="356" from-port="0" to-layer="357" to-port="0" />
		<edge from-layer="357" from-port="1" to-layer="359" to-port="0" />
		<edge from-layer="358" from-port="0" to-layer="359" to-port="1" />
		<edge from-layer="359" from-port="2" to-layer="360" to-port="1" />
		<edge from-layer="360" from-port="2" to-layer="364" to-port="0" />
		<edge from-layer="361" from-port="0" to-layer="363" to-port="0" />
		<edge from-layer="362" from-port="0" to-layer="363" to-port="1" />
		<edge from-layer="363" from-port="2" to-layer="364" to-port="1" />
		<edge from-layer="364" from-port="2" to-layer="365" to-port="1" />
		<edge from-layer="365" from-port="2" to-layer="367" to-port="0" />
		<edge from-layer="366" from-port="0" to-layer="367" to-port="1" />
		<edge from-layer="367" from-port="2" to-layer="369" to-port="0" />
		<edge from-layer="368" from-port="0" to-layer="369" to-port="1" />
		<edge from-layer="369" from-port="2" to-layer="370" to-port="1" />
		<edge from-layer="370" from-port="2" to-layer="375" to-port="0" />
		<edge from-layer="370" from-port="2" to-layer="439" to-port="0" />
		<edge from-layer="371" from-port="0" to-layer="374" to-port="0" />
		<edge from-layer="372" from-port="0" to-layer="374" to-port="1" />
		<edge from-layer="373" from-port="0" to-layer="374" to-port="2" />
		<edge from-layer="374" from-port="3" to-layer="375" to-port="1" />
		<edge from-layer="375" from-port="2" to-layer="377" to-port="0" />
		<edge from-layer="376" from-port="0" to-layer="377" to-port="1" />
		<edge from-layer="377" from-port="2" to-layer="379" to-port="0" />
		<edge from-layer="378" from-port="0" to-layer="379" to-port="1" />
		<edge from-layer="379" from-port="2" to-layer="381" to-port="0" />
		<edge from-layer="380" from-port="0" to-layer="381" to-port="1" />
		<edge from-layer="381" from-port="2" to-layer="386" to-port="0" />
		<edge from-layer="382" from-port="0" to-layer="386" to-port="1" />
		<edge from-layer="383" from-port="0" to-layer="386" to-port="2" />
		<edge from-layer="384" from-port="0" to-layer="386" to-port="3" />
		<edge from-layer="385" from-port="0" to-layer="386" to-port="4" />
		<edge from-layer="386" from-port="5" to-layer="387" to-port="0" />
		<edge from-layer="387" from-port="1" to-layer="388" to-port="0" />
		<edge from-layer="388" from-port="1" to-layer="391" to-port="0" />
		<edge from-layer="389" from-port="0" to-layer="390" to-port="0" />
		<edge from-layer="390" from-port="1" to-layer="391" to-port="1" />
		<edge from-layer="391" from-port="2" to-layer="393" to-port="0" />
		<edge from-layer="392" from-port="0" to-layer="393" to-port="1" />
		<edge from-layer="393" from-port="2" to-layer="405" to-port="0" />
		<edge from-layer="394" from-port="0" to-layer="395" to-port="0" />
		<edge from-layer="395" from-port="1" to-layer="400" to-port="0" />
		<edge from-layer="396" from-port="0" to-layer="397" to-port="0" />
		<edge from-layer="397" from-port="1" to-layer="399" to-port="0" />
		<edge from-layer="398" from-port="0" to-layer="399" to-port="1" />
		<edge from-layer="399" from-port="2" to-layer="400" to-port="1" />
		<edge from-layer="400" from-port="2" to-layer="404" to-port="0" />
		<edge from-layer="401" from-port="0" to-layer="403" to-port="0" />
		<edge from-layer="402" from-port="0" to-layer="403" to-port="1" />
		<edge from-layer="403" from-port="2" to-layer="404" to-port="1" />
		<edge from-layer="404" from-port="2" to-layer="405" to-port="1" />
		<edge from-layer="405" from-port="2" to-layer="407" to-port="0" />
		<edge from-layer="406" from-port="0" to-layer="407" to-port="1" />
		<edge from-layer="407" from-port="2" to-layer="408" to-port="0" />
		<edge from-layer="408" from-port="1" to-layer="410" to-port="0" />
		<edge from-layer="409" from-port="0" to-layer="410" to-port="1" />
		<edge from-layer="410" from-port="2" to-layer="415" to-port="0" />
		<edge from-layer="411" from-port="0" to-layer="415" to-port="1" />
		<edge from-layer="412" from-port="0" to-layer="415" to-port="2" />
		<edge from-layer="413" from-port="0" to-layer="415" to-port="3" />
		<edge from-layer="414" from-port="0" to-layer="415" to-port="4" />
		<edge from-layer="415" from-port="5" to-layer="416" to-port="0" />
		<edge from-layer="416" from-port="1" to-layer="417" to-port="0" />
		<edge from-layer="417" from-port="1" to-layer="420" to-port="0" />
		<edge from-layer="418" from-port="0" to-layer="419" to-port="0" />
		<edge from-layer="419" from-port="1" to-layer="420" to-port="1" />
		<edge from-layer="420" from-port="2" to-layer="422" to-port="0" />
		<edge from-layer="421" from-port="0" to-layer="422" to-port="1" />
		<edge from-layer="422" from-port="2" to-layer="434" to-port="0" />
		<edge from-layer="423" from-port="0" to-layer="424" to-port="0" />
		<edge from-layer="424" from-port="1" to-layer="429" to-port="0" />
		<edge from-layer="425" from-port="0" to-layer="426" to-port="0" />
		<edge from-layer="426" from-port="1" to-layer="428" to-port="0" />
		<edge from-layer="427" from-port="0" to-layer="428" to-port="1" />
		<edge from-layer="428" from-port="2" to-layer="429" to-port="1" />
		<edge from-layer="429" from-port="2" to-layer="433" to-port="0" />
		<edge from-layer="430" from-port="0" to-layer="432" to-port="0" />
		<edge from-layer="431" from-port="0" to-layer="432" to-port="1" />
		<edge from-layer="432" from-port="2" to-layer="433" to-port="1" />
		<edge from-layer="433" from-port="2" to-layer="434" to-port="1" />
		<edge from-layer="434" from-port="2" to-layer="436" to-port="0" />
		<edge from-layer="435" from-port="0" to-layer="436" to-port="1" />
		<edge from-layer="436" from-port="2" to-layer="438" to-port="0" />
		<edge from-layer="437" from-port="0" to-layer="438" to-port="1" />
		<edge from-layer="438" from-port="2" to-layer="439" to-port="1" />
		<edge from-layer="439" from-port="2" to-layer="440" to-port="0" />
		<edge from-layer="440" from-port="5" to-layer="445" to-port="0" />
		<edge from-layer="441" from-port="0" to-layer="444" to-port="0" />
		<edge from-layer="442" from-port="0" to-layer="444" to-port="1" />
		<edge from-layer="443" from-port="0" to-layer="444" to-port="2" />
		<edge from-layer="444" from-port="3" to-layer="445" to-port="1" />
		<edge from-layer="445" from-port="2" to-layer="447" to-port="0" />
		<edge from-layer="446" from-port="0" to-layer="447" to-port="1" />
		<edge from-layer="446" from-port="0" to-layer="1258" to-port="1" />
		<edge from-layer="447" from-port="2" to-layer="449" to-port="0" />
		<edge from-layer="448" from-port="0" to-layer="449" to-port="1" />
		<edge from-layer="448" from-port="0" to-layer="1259" to-port="1" />
		<edge from-layer="449" from-port="2" to-layer="454" to-port="0" />
		<edge from-layer="450" from-port="0" to-layer="454" to-port="1" />
		<edge from-layer="451" from-port="0" to-layer="454" to-port="2" />
		<edge from-layer="452" from-port="0" to-layer="454" to-port="3" />
		<edge from-layer="453" from-port="0" to-layer="454" to-port="4" />
		<edge from-layer="454" from-port="5" to-layer="455" to-port="0" />
		<edge from-layer="455" from-port="1" to-layer="456" to-port="0" />
		<edge from-layer="456" from-port="1" to-layer="459" to-port="0" />
		<edge from-layer="457" from-port="0" to-layer="458" to-port="0" />
		<edge from-layer="458" from-port="1" to-layer="459" to-port="1" />
		<edge from-layer="459" from-port="2" to-layer="461" to-port="0" />
		<edge from-layer="460" from-port="0" to-layer="461" to-port="1" />
		<edge from-layer="461" from-port="2" to-layer="463" to-port="0" />
		<edge from-layer="462" from-port="0" to-layer="463" to-port="1" />
		<edge from-layer="463" from-port="2" to-layer="465" to-port="0" />
		<edge from-layer="464" from-port="0" to-layer="465" to-port="1" />
		<edge from-layer="465" from-port="2" to-layer="477" to-port="0" />
		<edge from-layer="466" from-port="0" to-layer="467" to-port="0" />
		<edge from-layer="467" from-port="1" to-layer="472" to-port="0" />
		<edge from-layer="468" from-port="0" to-layer="469" to-port="0" />
		<edge from-layer="469" from-port="1" to-layer="471" to-port="0" />
		<edge from-layer="470" from-port="0" to-layer="471" to-port="1" />
		<edge from-layer="471" from-port="2" to-layer="472" to-port="1" />
		<edge from-layer="472" from-port="2" to-layer="476" to-port="0" />
		<edge from-layer="473" from-port="0" to-layer="475" to-port="0" />
		<edge from-layer="474" from-port="0" to-layer="475" to-port="1" />
		<edge from-layer="475" from-port="2" to-layer="476" to-port="1" />
		<edge from-layer="476" from-port="2" to-layer="477" to-port="1" />
		<edge from-layer="477" from-port="2" to-layer="481" to-port="0" />
		<edge from-layer="478" from-port="0" to-layer="480" to-port="0" />
		<edge from-layer="479" from-port="0" to-layer="480" to-port="1" />
		<edge from-layer="480" from-port="2" to-layer="481" to-port="1" />
		<edge from-layer="481" from-port="2" to-layer="482" to-port="0" />
		<edge from-layer="482" from-port="1" to-layer="520" to-port="0" />
		<edge from-layer="482" from-port="1" to-layer="535" to-port="0" />
		<edge from-layer="483" from-port="1" to-layer="488" to-port="0" />
		<edge from-layer="484" from-port="0" to-layer="488" to-port="1" />
		<edge from-layer="485" from-port="0" to-layer="488" to-port="2" />
		<edge from-layer="486" from-port="0" to-layer="488" to-port="3" />
		<edge from-layer="487" from-port="0" to-layer="488" to-port="4" />
		<edge from-layer="488" from-port="5" to-layer="490" to-port="0" />
		<edge from-layer="489" from-port="0" to-layer="490" to-port="1" />
		<edge from-layer="490" from-port="2" to-layer="491" to-port="1" />
		<edge from-layer="491" from-port="2" to-layer="493" to-port="0" />
		<edge from-layer="492" from-port="0" to-layer="493" to-port="1" />
		<edge from-layer="493" from-port="2" to-layer="497" to-port="0" />
		<edge from-layer="493" from-port="2" to-layer="504" to-port="0" />
		<edge from-layer="494" from-port="0" to-layer="496" to-port="0" />
		<edge from-layer="494" from-port="0" to-layer="503" to-port="0" />
		<edge from-layer="495" from-port="0" to-layer="501" to-port="0" />
		<edge from-layer="495" from-port="0" to-layer="502" to-port="0" />
		<edge from-layer="496" from-port="1" to-layer="502" to-port="1" />
		<edge from-layer="497" from-port="1" to-layer="498" to-port="0" />
		<edge from-layer="498" from-port="1" to-layer="500" to-port="0" />
		<edge from-layer="499" from-port="0" to-layer="500" to-port="1" />
		<edge from-layer="500" from-port="2" to-layer="501" to-port="1" />
		<edge from-layer="501" from-port="2" to-layer="502" to-port="2" />
		<edge from-layer="502" from-port="3" to-layer="503" to-port="1" />
		<edge from-layer="503" from-port="2" to-layer="504" to-port="1" />
		<edge from-layer="504" from-port="2" to-layer="505" to-port="0" />
		<edge from-layer="505" from-port="1" to-layer="507" to-port="0" />
		<edge from-layer="506" from-port="0" to-layer="507" to-port="1" />
		<edge from-layer="507" from-port="2" to-layer="511" to-port="0" />
		<edge from-layer="507" from-port="2" to-layer="518" to-port="0" />
		<edge from-layer="508" from-port="0" to-layer="510" to-port="0" />
		<edge from-layer="508" from-port="0" to-layer="517" to-port="0" />
		<edge from-layer="509" from-port="0" to-layer="515" to-port="0" />
		<edge from-layer="509" from-port="0" to-layer="516" to-port="0" />
		<edge from-layer="510" from-port="1" to-layer="516" to-port="1" />
		<edge from-layer="511" from-port="1" to-layer="512" to-port="0" />
		<edge from-layer="512" from-port="1" to-layer="514" to-port="0" />
		<edge from-layer="513" from-port="0" to-layer="514" to-port="1" />
		<edge from-layer="514" from-port="2" to-layer="515" to-port="1" />
		<edge from-layer="515" from-port="2" to-layer="516" to-port="2" />
		<edge from-layer="516" from-port="3" to-layer="517" to-port="1" />
		<edge from-layer="517" from-port="2" to-layer="518" to-port="1" />
		<edge from-layer="518" from-port="2" to-layer="519" to-port="0" />
		<edge from-layer="519" from-port="1" to-layer="520" to-port="1" />
		<edge from-layer="520" from-port="2" to-layer="522" to-port="0" />
		<edge from-layer="521" from-port="0" to-layer="522" to-port="1" />
		<edge from-layer="522" from-port="2" to-layer="526" to-port="0" />
		<edge from-layer="522" from-port="2" to-layer="533" to-port="0" />
		<edge from-layer="523" from-port="0" to-layer="525" to-port="0" />
		<edge from-layer="523" from-port="0" to-layer="532" to-port="0" />
		<edge from-layer="524" from-port="0" to-layer="530" to-port="0" />
		<edge from-layer="524" from-port="0" to-layer="531" to-port="0" />
		<edge from-layer="525" from-port="1" to-layer="531" to-port="1" />
		<edge from-layer="526" from-port="1" to-layer="527" to-port="0" />
		<edge from-layer="527" from-port="1" to-layer="529" to-port="0" />
		<edge from-layer="528" from-port="0" to-layer="529" to-port="1" />
		<edge from-layer="529" from-port="2" to-layer="530" to-port="1" />
		<edge from-layer="530" from-port="2" to-layer="531" to-port="2" />
		<edge from-layer="531" from-port="3" to-layer="532" to-port="1" />
		<edge from-layer="532" from-port="2" to-layer="533" to-port="1" />
		<edge from-layer="533" from-port="2" to-layer="534" to-port="0" />
		<edge from-layer="534" from-port="1" to-layer="535" to-port="1" />
		<edge from-layer="535" from-port="2" to-layer="1594" to-port="0" />
		<edge from-layer="535" from-port="2" to-layer="537" to-port="0" />
		<edge from-layer="536" from-port="0" to-layer="537" to-port="1" />
		<edge from-layer="537" from-port="2" to-layer="548" to-port="0" />
		<edge from-layer="537" from-port="2" to-layer="541" to-port="0" />
		<edge from-layer="538" from-port="0" to-layer="547" to-port="0" />
		<edge from-layer="538" from-port="0" to-layer="540" to-port="0" />
		<edge from-layer="539" from-port="0" to-layer="546" to-port="0" />
		<edge from-layer="539" from-port="0" to-layer="545" to-port="0" />
		<edge from-layer="540" from-port="1" to-layer="546" to-port="1" />
		<edge from-layer="541" from-port="1" to-layer="542" to-port="0" />
		<edge from-layer="542" from-port="1" to-layer="544" to-port="0" />
		<edge from-layer="543" from-port="0" to-layer="544" to-port="1" />
		<edge from-layer="544" from-port="2" to-layer="545" to-port="1" />
		<edge from-layer="545" from-port="2" to-layer="546" to-port="2" />
		<edge from-layer="546" from-port="3" to-layer="547" to-port="1" />
		<edge from-layer="547" from-port="2" to-layer="548" to-port="1" />
		<edge from-layer="548" from-port="2" to-layer="550" to-port="0" />
		<edge from-layer="548" from-port="2" to-layer="1628" to-port="0" />
		<edge from-layer="548" from-port="2" to-layer="734" to-port="1" />
		<edge from-layer="548" from-port="2" to-layer="605" to-port="0" />
		<edge from-layer="548" from-port="2" to-layer="614" to-port="0" />
		<edge from-layer="548" from-port="2" to-layer="596" to-port="0" />
		<edge from-layer="549" from-port="0" to-layer="1633" to-port="1" />
		<edge from-layer="549" from-port="0" to-layer="1606" to-port="1" />
		<edge from-layer="549" from-port="0" to-layer="550" to-port="1" />
		<edge from-layer="550" from-port="2" to-layer="1619" to-port="0" />
		<edge from-layer="550" from-port="2" to-layer="1608" to-port="0" />
		<edge from-layer="550" from-port="2" to-layer="637" to-port="0" />
		<edge from-layer="550" from-port="2" to-layer="552" to-port="0" />
		<edge from-layer="551" from-port="0" to-layer="552" to-port="1" />
		<edge from-layer="552" from-port="3" to-layer="554" to-port="0" />
		<edge from-layer="553" from-port="0" to-layer="554" to-port="1" />
		<edge from-layer="554" from-port="2" to-layer="558" to-port="0" />
		<edge from-layer="554" from-port="2" to-layer="560" to-port="0" />
		<edge from-layer="554" from-port="2" to-layer="556" to-port="0" />
		<edge from-layer="555" from-port="0" to-layer="558" to-port="1" />
		<edge from-layer="555" from-port="0" to-layer="556" to-port="1" />
		<edge from-layer="556" from-port="2" to-layer="563" to-port="0" />
		<edge from-layer="556" from-port="2" to-layer="557" to-port="0" />
		<edge from-layer="557" from-port="2" to-layer="619" to-port="0" />
		<edge from-layer="557" from-port="2" to-layer="568" to-port="0" />
		<edge from-layer="558" from-port="2" to-layer="566" to-port="0" />
		<edge from-layer="559" from-port="0" to-layer="1369" to-port="1" />
		<edge from-layer="559" from-port="0" to-layer="1381" to-port="0" />
		<edge from-layer="559" from-port="0" to-layer="586" to-port="0" />
		<edge from-layer="559" from-port="0" to-layer="1387" to-port="0" />
		<edge from-layer="559" from-port="0" to-layer="844" to-port="1" />
		<edge from-layer="559" from-port="0" to-layer="620" to-port="0" />
		<edge from-layer="559" from-port="0" to-layer="1421" to-port="0" />
		<edge from-layer="559" from-port="0" to-layer="626" to-port="0" />
		<edge from-layer="559" from-port="0" to-layer="1427" to-port="0" />
		<edge from-layer="559" from-port="0" to-layer="824" to-port="1" />
		<edge from-layer="559" from-port="0" to-layer="578" to-port="0" />
		<edge from-layer="559" from-port="0" to-layer="560" to-port="1" />
		<edge from-layer="560" from-port="2" to-layer="562" to-port="0" />
		<edge from-layer="561" from-port="0" to-layer="1370" to-port="1" />
		<edge from-layer="561" from-port="0" to-layer="562" to-port="1" />
		<edge from-layer="562" from-port="2" to-layer="564" to-port="0" />
		<edge from-layer="563" from-port="1" to-layer="564" to-port="1" />
		<edge from-layer="564" from-port="2" to-layer="565" to-port="0" />
		<edge from-layer="565" from-port="1" to-layer="566" to-port="1" />
		<edge from-layer="566" from-port="2" to-layer="567" to-port="0" />
		<edge from-layer="567" from-port="2" to-layer="568" to-port="1" />
		<edge from-layer="567" from-port="2" to-layer="577" to-port="0" />
		<edge from-layer="568" from-port="2" to-layer="569" to-port="0" />
		<edge from-layer="569" from-port="1" to-layer="727" to-port="0" />
		<edge from-layer="570" from-port="0" to-layer="1448" to-port="0" />
		<edge from-layer="570" from-port="0" to-layer="649" to-port="0" />
		<edge from-layer="571" from-port="0" to-layer="1447" to-port="0" />
		<edge from-layer="571" from-port="0" to-layer="648" to-port="0" />
		<edge from-layer="572" from-port="0" to-layer="1430" to-port="0" />
		<edge from-layer="572" from-port="0" to-layer="1390" to-port="0" />
		<edge from-layer="572" from-port="0" to-layer="589" to-port="0" />
		<edge from-layer="572" from-port="0" to-layer="629" to-port="0" />
		<edge from-layer="573" from-port="0" to-layer="1428" to-port="0" />
		<edge from-layer="573" from-port="0" to-layer="1388" to-port="0" />
		<edge from-layer="573" from-port="0" to-layer="587" to-port="0" />
		<edge from-layer="573" from-port="0" to-layer="627" to-port="0" />
		<edge from-layer="574" from-port="0" to-layer="623" to-port="0" />
		<edge from-layer="574" from-port="0" to-layer="581" to-port="0" />
		<edge from-layer="575" from-port="0" to-layer="621" to-port="0" />
		<edge from-layer="575" from-port="0" to-layer="579" to-port="0" />
		<edge from-layer="576" from-port="0" to-layer="1420" to-port="1" />
		<edge from-layer="576" from-port="0" to-layer="1380" to-port="1" />
		<edge from-layer="576" from-port="0" to-layer="619" to-port="1" />
		<edge from-layer="576" from-port="0" to-layer="577" to-port="1" />
		<edge from-layer="577" from-port="2" to-layer="578" to-port="1" />
		<edge from-layer="578" from-port="2" to-layer="579" to-port="1" />
		<edge from-layer="579" from-port="2" to-layer="580" to-port="0" />
		<edge from-layer="580" from-port="2" to-layer="581" to-port="1" />
		<edge from-layer="581" from-port="2" to-layer="583" to-port="0" />
		<edge from-layer="582" from-port="0" to-layer="795" to-port="1" />
		<edge from-layer="582" from-port="0" to-layer="1425" to-port="1" />
		<edge from-layer="582" from-port="0" to-layer="624" to-port="1" />
		<edge from-layer="582" from-port="0" to-layer="583" to-port="1" />
		<edge from-layer="582" from-port="0" to-layer="1385" to-port="1" />
		<edge from-layer="582" from-port="0" to-layer="1614" to-port="1" />
		<edge from-layer="583" from-port="2" to-layer="585" to-port="0" />
		<edge from-layer="584" from-port="0" to-layer="851" to-port="1" />
		<edge from-layer="584" from-port="0" to-layer="1386" to-port="1" />
		<edge from-layer="584" from-port="0" to-layer="1426" to-port="1" />
		<edge from-layer="584" from-port="0" to-layer="625" to-port="1" />
		<edge from-layer="584" from-port="0" to-layer="585" to-port="1" />
		<edge from-layer="584" from-port="0" to-layer="826" to-port="1" />
		<edge from-layer="585" from-port="2" to-layer="586" to-port="1" />
		<edge from-layer="586" from-port="2" to-layer="587" to-port="1" />
		<edge from-layer="587" from-port="2" to-layer="588" to-port="0" />
		<edge from-layer="588" from-port="2" to-layer="589" to-port="1" />
		<edge from-layer="589" from-port="2" to-layer="602" to-port="0" />
		<edge from-layer="589" from-port="2" to-layer="593" to-port="0" />
		<edge from-layer="589" from-port="2" to-layer="611" to-port="0" />
		<edge from-layer="590" from-port="0" to-layer="592" to-port="0" />
		<edge from-layer="591" from-port="1" to-layer="592" to-port="1" />
		<edge from-layer="592" from-port="2" to-layer="593" to-port="3" />
		<edge from-layer="593" from-port="5" to-layer="594" to-port="0" />
		<edge from-layer="594" from-port="2" to-layer="595" to-port="0" />
		<edge from-layer="595" from-port="2" to-layer="596" to-port="1" />
		<edge from-layer="596" from-port="2" to-layer="597" to-port="0" />
		<edge from-layer="597" from-port="2" to-layer="598" to-port="0" />
		<edge from-layer="598" from-port="2" to-layer="617" to-port="0" />
		<edge from-layer="599" from-port="0" to-layer="601" to-port="0" />
		<edge from-layer="600" from-port="1" to-layer="601" to-port="1" />
		<edge from-layer="601" from-port="2" to-layer="602" to-port="3" />
		<edge from-layer="602" from-port="5" to-layer="603" to-port="0" />
		<edge from-layer="603" from-port="2" to-layer="604" to-port="0" />
		<edge from-layer="604" from-port="2" to-layer="605" to-port="1" />
		<edge from-layer="605" from-port="2" to-layer="606" to-port="0" />
		<edge from-layer="606" from-port="2" to-layer="607" to-port="0" />
		<edge from-layer="607" from-port="2" to-layer="617" to-port="1" />
		<edge from-layer="608" from-port="0" to-layer="610" to-port="0" />
		<edge from-layer="609" from-port="1" to-layer="610" to-port="1" />
		<edge from-layer="610" from-port="2" to-layer="611" to-port="3" />
		<edge from-layer="611" from-port="5" to-layer="612" to-port="0" />
		<edge from-layer="612" from-port="2" to-layer="613" to-port="0" />
		<edge from-layer="613" from-port="2" to-layer="614" to-port="1" />
		<edge from-layer="614" from-port="2" to-layer="615" to-port="0" />
		<edge from-layer="615" from-port="2" to-layer="616" to-port="0" />
		<edge from-layer="616" from-port="2" to-layer="617" to-port="2" />
		<edge from-layer="617" from-port="3" to-layer="618" to-port="0" />
		<edge from-layer="618" from-port="2" to-layer="631" to-port="0" />
		<edge from-layer="619" from-port="2" to-layer="620" to-port="1" />
		<edge from-layer="620" from-port="2" to-layer="621" to-port="1" />
		<edge from-layer="621" from-port="2" to-layer="622" to-port="0" />
		<edge from-layer="622" from-port="2" to-layer="623" to-port="1" />
		<edge from-layer="623" from-port="2" to-layer="624" to-port="0" />
		<edge from-layer="624" from-port="2" to-layer="625" to-port="0" />
		<edge from-layer="625" from-port="2" to-layer="626" to-port="1" />
		<edge from-layer="626" from-port="2" to-layer="627" to-port="1" />
		<edge from-layer="627" from-port="2" to-layer="628" to-port="0" />
		<edge from-layer="628" from-port="2" to-layer="629" to-port="1" />
		<edge from-layer="629" from-port="2" to-layer="630" to-port="0" />
		<edge from-layer="630" from-port="2" to-layer="631" to-port="1" />
		<edge from-layer="631" from-port="2" to-layer="633" to-port="0" />
		<edge from-layer="632" from-port="0" to-layer="684" to-port="2" />
		<edge from-layer="632" from-port="0" to-layer="662" to-port="1" />
		<edge from-layer="632" from-port="0" to-layer="660" to-port="0" />
		<edge from-layer="632" from-port="0" to-layer="633" to-port="1" />
		<edge from-layer="632" from-port="0" to-layer="1433" to-port="1" />
		<edge from-layer="632" from-port="0" to-layer="1458" to-port="1" />
		<edge from-layer="632" from-port="0" to-layer="1456" to-port="0" />
		<edge from-layer="632" from-port="0" to-layer="1477" to-port="2" />
		<edge from-layer="633" from-port="2" to-layer="635" to-port="0" />
		<edge from-layer="634" from-port="0" to-layer="635" to-port="1" />
		<edge from-layer="635" from-port="2" to-layer="647" to-port="0" />
		<edge from-layer="635" from-port="2" to-layer="640" to-port="0" />
		<edge from-layer="636" from-port="0" to-layer="645" to-port="0" />
		<edge from-layer="637" from-port="2" to-layer="643" to-port="0" />
		<edge from-layer="637" from-port="2" to-layer="776" to-port="0" />
		<edge from-layer="638" from-port="0" to-layer="642" to-port="0" />
		<edge from-layer="639" from-port="0" to-layer="641" to-port="0" />
		<edge from-layer="639" from-port="0" to-layer="1440" to-port="0" />
		<edge from-layer="639" from-port="0" to-layer="768" to-port="0" />
		<edge from-layer="639" from-port="0" to-layer="1558" to-port="0" />
		<edge from-layer="640" from-port="2" to-layer="641" to-port="1" />
		<edge from-layer="641" from-port="2" to-layer="642" to-port="1" />
		<edge from-layer="642" from-port="2" to-layer="643" to-port="1" />
		<edge from-layer="643" from-port="2" to-layer="644" to-port="1" />
		<edge from-layer="644" from-port="2" to-layer="645" to-port="1" />
		<edge from-layer="645" from-port="2" to-layer="646" to-port="0" />
		<edge from-layer="646" from-port="2" to-layer="647" to-port="1" />
		<edge from-layer="647" from-port="2" to-layer="648" to-port="1" />
		<edge from-layer="648" from-port="2" to-layer="649" to-port="1" />
		<edge from-layer="649" from-port="2" to-layer="650" to-port="0" />
		<edge from-layer="650" from-port="1" to-layer="662" to-port="0" />
		<edge from-layer="650" from-port="1" to-layer="698" to-port="0" />
		<edge from-layer="650" from-port="1" to-layer="670" to-port="0" />
		<edge from-layer="650" from-port="1" to-layer="656" to-port="0" />
		<edge from-layer="650" from-port="1" to-layer="693" to-port="0" />
		<edge from-layer="650" from-port="1" to-layer="679" to-port="0" />
		<edge from-layer="650" from-port="1" to-layer="684" to-port="0" />
		<edge from-layer="651" from-port="0" to-layer="1451" to-port="0" />
		<edge from-layer="651" from-port="0" to-layer="654" to-port="0" />
		<edge from-layer="651" from-port="0" to-layer="656" to-port="1" />
		<edge from-layer="651" from-port="0" to-layer="1453" to-port="1" />
		<edge from-layer="652" from-port="0" to-layer="693" to-port="1" />
		<edge from-layer="652" from-port="0" to-layer="1483" to-port="0" />
		<edge from-layer="652" from-port="0" to-layer="691" to-port="0" />
		<edge from-layer="652" from-port="0" to-layer="1485" to-port="1" />
		<edge from-layer="652" from-port="0" to-layer="1453" to-port="2" />
		<edge from-layer="652" from-port="0" to-layer="656" to-port="2" />
		<edge from-layer="653" from-port="0" to-layer="655" to-port="0" />
		<edge from-layer="654" from-port="1" to-layer="655" to-port="1" />
		<edge from-layer="655" from-port="2" to-layer="656" to-port="3" />
		<edge from-layer="656" from-port="5" to-layer="657" to-port="0" />
		<edge from-layer="657" from-port="2" to-layer="707" to-port="0" />
		<edge from-layer="657" from-port="2" to-layer="704" to-port="0" />
		<edge from-layer="657" from-port="2" to-layer="666" to-port="0" />
		<edge from-layer="658" from-port="0" to-layer="1472" to-port="1" />
		<edge from-layer="658" from-port="0" to-layer="679" to-port="1" />
		<edge from-layer="658" from-port="0" to-layer="1458" to-port="2" />
		<edge from-layer="658" from-port="0" to-layer="677" to-port="0" />
		<edge from-layer="658" from-port="0" to-layer="1470" to-port="0" />
		<edge from-layer="658" from-port="0" to-layer="662" to-port="2" />
		<edge from-layer="659" from-port="0" to-layer="661" to-port="0" />
		<edge from-layer="660" from-port="1" to-layer="661" to-port="1" />
		<edge from-layer="661" from-port="2" to-layer="662" to-port="3" />
		<edge from-layer="662" from-port="5" to-layer="663" to-port="0" />
		<edge from-layer="663" from-port="2" to-layer="665" to-port="0" />
		<edge from-layer="664" from-port="0" to-layer="760" to-port="1" />
		<edge from-layer="664" from-port="0" to-layer="708" to-port="1" />
		<edge from-layer="664" from-port="0" to-layer="687" to-port="1" />
		<edge from-layer="664" from-port="0" to-layer="1538" to-port="1" />
		<edge from-layer="664" from-port="0" to-layer="706" to-port="1" />
		<edge from-layer="664" from-port="0" to-layer="746" to-port="1" />
		<edge from-layer="664" from-port="0" to-layer="1551" to-port="1" />
		<edge from-layer="664" from-port="0" to-layer="736" to-port="1" />
		<edge from-layer="664" from-port="0" to-layer="1480" to-port="1" />
		<edge from-layer="664" from-port="0" to-layer="1498" to-port="1" />
		<edge from-layer="664" from-port="0" to-layer="1500" to-port="1" />
		<edge from-layer="664" from-port="0" to-layer="1528" to-port="1" />
		<edge from-layer="664" from-port="0" to-layer="1578" to-port="1" />
		<edge from-layer="664" from-port="0" to-layer="665" to-port="1" />
		<edge from-layer="664" from-port="0" to-layer="1460" to-port="1" />
		<edge from-layer="664" from-port="0" to-layer="820" to-port="1" />
		<edge from-layer="664" from-port="0" to-layer="789" to-port="1" />
		<edge from-layer="664" from-port="0" to-layer="840" to-port="1" />
		<edge from-layer="664" from-port="0" to-layer="1642" to-port="1" />
		<edge from-layer="665" from-port="2" to-layer="701" to-port="1" />
		<edge from-layer="665" from-port="2" to-layer="712" to-port="1" />
		<edge from-layer="665" from-port="2" to-layer="666" to-port="1" />
		<edge from-layer="666" from-port="2" to-layer="672" to-port="0" />
		<edge from-layer="667" from-port="0" to-layer="669" to-port="0" />
		<edge from-layer="668" from-port="1" to-layer="669" to-port="1" />
		<edge from-layer="669" from-port="2" to-layer="670" to-port="3" />
		<edge from-layer="670" from-port="5" to-layer="671" to-port="0" />
		<edge from-layer="671" from-port="2" to-layer="707" to-port="1" />
		<edge from-layer="671" from-port="2" to-layer="704" to-port="1" />
		<edge from-layer="671" from-port="2" to-layer="672" to-port="1" />
		<edge from-layer="672" from-port="2" to-layer="674" to-port="0" />
		<edge from-layer="673" from-port="0" to-layer="1468" to-port="1" />
		<edge from-layer="673" from-port="0" to-layer="1506" to-port="1" />
		<edge from-layer="673" from-port="0" to-layer="674" to-port="1" />
		<edge from-layer="673" from-port="0" to-layer="714" to-port="1" />
		<edge from-layer="674" from-port="2" to-layer="688" to-port="0" />
		<edge from-layer="674" from-port="2" to-layer="720" to-port="1" />
		<edge from-layer="675" from-port="0" to-layer="1472" to-port="2" />
		<edge from-layer="675" from-port="0" to-layer="679" to-port="2" />
		<edge from-layer="676" from-port="0" to-layer="678" to-port="0" />
		<edge from-layer="677" from-port="1" to-layer="678" to-port="1" />
		<edge from-layer="678" from-port="2" to-layer="679" to-port="3" />
		<edge from-layer="679" from-port="5" to-layer="680" to-port="0" />
		<edge from-layer="680" from-port="2" to-layer="712" to-port="0" />
		<edge from-layer="680" from-port="2" to-layer="686" to-port="0" />
		<edge from-layer="680" from-port="2" to-layer="702" to-port="0" />
		<edge from-layer="681" from-port="0" to-layer="683" to-port="0" />
		<edge from-layer="682" from-port="1" to-layer="683" to-port="1" />
		<edge from-layer="683" from-port="2" to-layer="684" to-port="3" />
		<edge from-layer="684" from-port="5" to-layer="685" to-port="0" />
		<edge from-layer="685" from-port="2" to-layer="713" to-port="1" />
		<edge from-layer="685" from-port="2" to-layer="702" to-port="1" />
		<edge from-layer="685" from-port="2" to-layer="686" to-port="1" />
		<edge from-layer="686" from-port="2" to-layer="687" to-port="0" />
		<edge from-layer="687" from-port="2" to-layer="716" to-port="1" />
		<edge from-layer="687" from-port="2" to-layer="688" to-port="1" />
		<edge from-layer="688" from-port="2" to-layer="710" to-port="0" />
		<edge from-layer="689" from-port="0" to-layer="1485" to-port="2" />
		<edge from-layer="689" from-port="0" to-layer="693" to-port="2" />
		<edge from-layer="690" from-port="0" to-layer="692" to-port="0" />
		<edge from-layer="691" from-port="1" to-layer="692" to-port="1" />
		<edge from-layer="692" from-port="2" to-layer="693" to-port="3" />
		<edge from-layer="693" from-port="5" to-layer="694" to-port="0" />
		<edge from-layer="694" from-port="2" to-layer="700" to-port="0" />
		<edge from-layer="695" from-port="0" to-layer="697" to-port="0" />
		<edge from-layer="696" from-port="1" to-layer="697" to-port="1" />
		<edge from-layer="697" from-port="2" to-layer="698" to-port="3" />
		<edge from-layer="698" from-port="5" to-layer="699" to-port="0" />
		<edge from-layer="699" from-port="2" to-layer="700" to-port="1" />
		<edge from-layer="700" from-port="2" to-layer="701" to-port="0" />
		<edge from-layer="701" from-port="2" to-layer="703" to-port="0" />
		<edge from-layer="702" from-port="2" to-layer="703" to-port="1" />
		<edge from-layer="703" from-port="2" to-layer="705" to-port="0" />
		<edge from-layer="704" from-port="2" to-layer="705" to-port="1" />
		<edge from-layer="705" from-port="2" to-layer="706" to-port="0" />
		<edge from-layer="706" from-port="2" to-layer="716" to-port="0" />
		<edge from-layer="706" from-port="2" to-layer="721" to-port="0" />
		<edge from-layer="706" from-port="2" to-layer="721" to-port="1" />
		<edge from-layer="706" from-port="2" to-layer="709" to-port="0" />
		<edge from-layer="707" from-port="2" to-layer="708" to-port="0" />
		<edge from-layer="708" from-port="2" to-layer="715" to-port="1" />
		<edge from-layer="708" from-port="2" to-layer="709" to-port="1" />
		<edge from-layer="709" from-port="2" to-layer="710" to-port="1" />
		<edge from-layer="710" from-port="2" to-layer="711" to-port="0" />
		<edge from-layer="711" from-port="2" to-layer="719" to-port="0" />
		<edge from-layer="712" from-port="2" to-layer="713" to-port="0" />
		<edge from-layer="713" from-port="2" to-layer="714" to-port="0" />
		<edge from-layer="714" from-port="2" to-layer="715" to-port="0" />
		<edge from-layer="714" from-port="2" to-layer="720" to-port="0" />
		<edge from-layer="715" from-port="2" to-layer="717" to-port="0" />
		<edge from-layer="716" from-port="2" to-layer="717" to-port="1" />
		<edge from-layer="717" from-port="2" to-layer="718" to-port="0" />
		<edge from-layer="718" from-port="2" to-layer="719" to-port="1" />
		<edge from-layer="719" from-port="2" to-layer="726" to-port="0" />
		<edge from-layer="720" from-port="2" to-layer="722" to-port="0" />
		<edge from-layer="721" from-port="2" to-layer="722" to-port="1" />
		<edge from-layer="722" from-port="2" to-layer="723" to-port="0" />
		<edge from-layer="723" from-port="2" to-layer="725" to-port="2" />
		<edge from-layer="723" from-port="2" to-layer="724" to-port="0" />
		<edge from-layer="724" from-port="2" to-layer="725" to-port="0" />
		<edge from-layer="725" from-port="3" to-layer="726" to-port="1" />
		<edge from-layer="726" from-port="2" to-layer="727" to-port="1" />
		<edge from-layer="727" from-port="2" to-layer="729" to-port="0" />
		<edge from-layer="728" from-port="0" to-layer="738" to-port="1" />
		<edge from-layer="728" from-port="0" to-layer="729" to-port="1" />
		<edge from-layer="729" from-port="2" to-layer="730" to-port="1" />
		<edge from-layer="730" from-port="2" to-layer="731" to-port="1" />
		<edge from-layer="731" from-port="2" to-layer="781" to-port="0" />
		<edge from-layer="731" from-port="2" to-layer="738" to-port="0" />
		<edge from-layer="732" from-port="0" to-layer="773" to-port="0" />
		<edge from-layer="733" from-port="0" to-layer="735" to-port="0" />
		<edge from-layer="734" from-port="2" to-layer="735" to-port="1" />
		<edge from-layer="735" from-port="2" to-layer="736" to-port="0" />
		<edge from-layer="736" from-port="2" to-layer="751" to-port="0" />
		<edge from-layer="736" from-port="2" to-layer="767" to-port="0" />
		<edge from-layer="737" from-port="0" to-layer="745" to-port="0" />
		<edge from-layer="737" from-port="0" to-layer="759" to-port="0" />
		<edge from-layer="738" from-port="2" to-layer="756" to-port="0" />
		<edge from-layer="738" from-port="2" to-layer="742" to-port="0" />
		<edge from-layer="739" from-port="0" to-layer="741" to-port="0" />
		<edge from-layer="740" from-port="1" to-layer="741" to-port="1" />
		<edge from-layer="741" from-port="2" to-layer="742" to-port="3" />
		<edge from-layer="742" from-port="5" to-layer="743" to-port="0" />
		<edge from-layer="743" from-port="2" to-layer="744" to-port="0" />
		<edge from-layer="744" from-port="2" to-layer="745" to-port="1" />
		<edge from-layer="745" from-port="2" to-layer="746" to-port="0" />
		<edge from-layer="746" from-port="2" to-layer="748" to-port="0" />
		<edge from-layer="747" from-port="0" to-layer="1552" to-port="1" />
		<edge from-layer="747" from-port="0" to-layer="1539" to-port="1" />
		<edge from-layer="747" from-port="0" to-layer="748" to-port="1" />
		<edge from-layer="747" from-port="0" to-layer="761" to-port="1" />
		<edge from-layer="748" from-port="2" to-layer="749" to-port="0" />
		<edge from-layer="749" from-port="1" to-layer="750" to-port="0" />
		<edge from-layer="750" from-port="2" to-layer="751" to-port="1" />
		<edge from-layer="751" from-port="2" to-layer="752" to-port="0" />
		<edge from-layer="752" from-port="2" to-layer="763" to-port="0" />
		<edge from-layer="753" from-port="0" to-layer="755" to-port="0" />
		<edge from-layer="754" from-port="1" to-layer="755" to-port="1" />
		<edge from-layer="755" from-port="2" to-layer="756" to-port="3" />
		<edge from-layer="756" from-port="5" to-layer="757" to-port="0" />
		<edge from-layer="757" from-port="2" to-layer="758" to-port="0" />
		<edge from-layer="758" from-port="2" to-layer="759" to-port="1" />
		<edge from-layer="759" from-port="2" to-layer="760" to-port="0" />
		<edge from-layer="760" from-port="2" to-layer="761" to-port="0" />
		<edge from-layer="761" from-port="2" to-layer="762" to-port="0" />
		<edge from-layer="762" from-port="1" to-layer="763" to-port="1" />
		<edge from-layer="763" from-port="2" to-layer="764" to-port="0" />
		<edge from-layer="764" from-port="2" to-layer="770" to-port="0" />
		<edge from-layer="765" from-port="0" to-layer="769" to-port="0" />
		<edge from-layer="766" from-port="0" to-layer="1557" to-port="1" />
		<edge from-layer="766" from-port="0" to-layer="767" to-port="1" />
		<edge from-layer="767" from-port="2" to-layer="768" to-port="1" />
		<edge from-layer="768" from-port="2" to-layer="769" to-port="1" />
		<edge from-layer="769" from-port="2" to-layer="770" to-port="1" />
		<edge from-layer="770" from-port="2" to-layer="772" to-port="0" />
		<edge from-layer="771" from-port="0" to-layer="772" to-port="1" />
		<edge from-layer="771" from-port="0" to-layer="1561" to-port="1" />
		<edge from-layer="772" from-port="2" to-layer="773" to-port="1" />
		<edge from-layer="773" from-port="2" to-layer="774" to-port="1" />
		<edge from-layer="774" from-port="2" to-layer="779" to-port="0" />
		<edge from-layer="775" from-port="0" to-layer="1564" to-port="1" />
		<edge from-layer="775" from-port="0" to-layer="776" to-port="1" />
		<edge from-layer="776" from-port="2" to-layer="777" to-port="1" />
		<edge from-layer="777" from-port="2" to-layer="778" to-port="1" />
		<edge from-layer="778" from-port="2" to-layer="779" to-port="1" />
		<edge from-layer="779" from-port="2" to-layer="780" to-port="0" />
		<edge from-layer="780" from-port="2" to-layer="781" to-port="1" />
		<edge from-layer="781" from-port="2" to-layer="783" to-port="0" />
		<edge from-layer="781" from-port="2" to-layer="809" to-port="0" />
		<edge from-layer="781" from-port="2" to-layer="795" to-port="0" />
		<edge from-layer="782" from-port="0" to-layer="783" to-port="1" />
		<edge from-layer="783" from-port="2" to-layer="785" to-port="0" />
		<edge from-layer="783" from-port="2" to-layer="1589" to-port="0" />
		<edge from-layer="784" from-port="0" to-layer="785" to-port="1" />
		<edge from-layer="784" from-port="0" to-layer="798" to-port="1" />
		<edge from-layer="784" from-port="0" to-layer="1589" to-port="1" />
		<edge from-layer="784" from-port="0" to-layer="812" to-port="1" />
		<edge from-layer="785" from-port="2" to-layer="787" to-port="0" />
		<edge from-layer="786" from-port="0" to-layer="787" to-port="1" />
		<edge from-layer="787" from-port="2" to-layer="792" to-port="0" />
		<edge from-layer="787" from-port="2" to-layer="788" to-port="0" />
		<edge from-layer="788" from-port="5" to-layer="789" to-port="0" />
		<edge from-layer="789" from-port="2" to-layer="791" to-port="0" />
		<edge from-layer="790" from-port="0" to-layer="791" to-port="1" />
		<edge from-layer="791" from-port="2" to-layer="1585" to-port="0" />
		<edge from-layer="791" from-port="2" to-layer="792" to-port="1" />
		<edge from-layer="792" from-port="2" to-layer="1584" to-port="0" />
		<edge from-layer="793" from-port="0" to-layer="837" to-port="0" />
		<edge from-layer="794" from-port="0" to-layer="795" to-port="2" />
		<edge from-layer="795" from-port="3" to-layer="797" to-port="0" />
		<edge from-layer="796" from-port="0" to-layer="797" to-port="1" />
		<edge from-layer="797" from-port="2" to-layer="798" to-port="0" />
		<edge from-layer="798" from-port="2" to-layer="800" to-port="0" />
		<edge from-layer="799" from-port="0" to-layer="800" to-port="1" />
		<edge from-layer="800" from-port="2" to-layer="802" to-port="0" />
		<edge from-layer="801" from-port="0" to-layer="802" to-port="1" />
		<edge from-layer="802" from-port="2" to-layer="803" to-port="0" />
		<edge from-layer="802" from-port="2" to-layer="807" to-port="0" />
		<edge from-layer="803" from-port="1" to-layer="804" to-port="0" />
		<edge from-layer="804" from-port="2" to-layer="805" to-port="0" />
		<edge from-layer="805" from-port="1" to-layer="806" to-port="0" />
		<edge from-layer="806" from-port="1" to-layer="807" to-port="1" />
		<edge from-layer="807" from-port="2" to-layer="808" to-port="0" />
		<edge from-layer="808" from-port="2" to-layer="817" to-port="0" />
		<edge from-layer="808" from-port="2" to-layer="815" to-port="0" />
		<edge from-layer="809" from-port="5" to-layer="1641" to-port="1" />
		<edge from-layer="809" from-port="5" to-layer="811" to-port="0" />
		<edge from-layer="810" from-port="0" to-layer="811" to-port="1" />
		<edge from-layer="811" from-port="2" to-layer="812" to-port="0" />
		<edge from-layer="812" from-port="2" to-layer="814" to-port="0" />
		<edge from-layer="813" from-port="0" to-layer="814" to-port="1" />
		<edge from-layer="814" from-port="2" to-layer="817" to-port="1" />
		<edge from-layer="814" from-port="2" to-layer="815" to-port="1" />
		<edge from-layer="815" from-port="3" to-layer="816" to-port="0" />
		<edge from-layer="816" from-port="2" to-layer="819" to-port="0" />
		<edge from-layer="816" from-port="2" to-layer="822" to-port="1" />
		<edge from-layer="817" from-port="3" to-layer="818" to-port="0" />
		<edge from-layer="818" from-port="2" to-layer="819" to-port="1" />
		<edge from-layer="818" from-port="2" to-layer="822" to-port="0" />
		<edge from-layer="819" from-port="2" to-layer="820" to-port="0" />
		<edge from-layer="820" from-port="2" to-layer="834" to-port="0" />
		<edge from-layer="821" from-port="0" to-layer="830" to-port="0" />
		<edge from-layer="822" from-port="2" to-layer="826" to-port="0" />
		<edge from-layer="822" from-port="2" to-layer="824" to-port="0" />
		<edge from-layer="823" from-port="0" to-layer="824" to-port="2" />
		<edge from-layer="824" from-port="3" to-layer="827" to-port="0" />
		<edge from-layer="825" from-port="0" to-layer="826" to-port="2" />
		<edge from-layer="826" from-port="3" to-layer="827" to-port="1" />
		<edge from-layer="827" from-port="2" to-layer="829" to-port="0" />
		<edge from-layer="828" from-port="0" to-layer="829" to-port="1" />
		<edge from-layer="829" from-port="2" to-layer="830" to-port="1" />
		<edge from-layer="830" from-port="2" to-layer="831" to-port="1" />
		<edge from-layer="831" from-port="2" to-layer="832" to-port="0" />
		<edge from-layer="832" from-port="2" to-layer="833" to-port="0" />
		<edge from-layer="832" from-port="2" to-layer="833" to-port="1" />
		<edge from-layer="833" from-port="2" to-layer="834" to-port="1" />
		<edge from-layer="834" from-port="2" to-layer="835" to-port="0" />
		<edge from-layer="835" from-port="2" to-layer="836" to-port="0" />
		<edge from-layer="835" from-port="2" to-layer="838" to-port="0" />
		<edge from-layer="836" from-port="5" to-layer="837" to-port="1" />
		<edge from-layer="836" from-port="5" to-layer="1580" to-port="0" />
		<edge from-layer="836" from-port="5" to-layer="1573" to-port="1" />
		<edge from-layer="837" from-port="2" to-layer="839" to-port="0" />
		<edge from-layer="838" from-port="5" to-layer="839" to-port="1" />
		<edge from-layer="838" from-port="5" to-layer="1574" to-port="1" />
		<edge from-layer="839" from-port="2" to-layer="840" to-port="0" />
		<edge from-layer="840" from-port="2" to-layer="841" to-port="0" />
		<edge from-layer="841" from-port="2" to-layer="842" to-port="0" />
		<edge from-layer="841" from-port="2" to-layer="849" to-port="0" />
		<edge from-layer="842" from-port="2" to-layer="844" to-port="0" />
		<edge from-layer="843" from-port="0" to-layer="844" to-port="2" />
		<edge from-layer="844" from-port="3" to-layer="847" to-port="0" />
		<edge from-layer="845" from-port="0" to-layer="846" to-port="2" />
		<edge from-layer="845" from-port="0" to-layer="846" to-port="1" />
		<edge from-layer="846" from-port="3" to-layer="847" to-port="1" />
		<edge from-layer="846" from-port="3" to-layer="852" to-port="1" />
		<edge from-layer="847" from-port="2" to-layer="848" to-port="0" />
		<edge from-layer="848" from-port="2" to-layer="854" to-port="0" />
		<edge from-layer="849" from-port="2" to-layer="851" to-port="0" />
		<edge from-layer="850" from-port="0" to-layer="851" to-port="2" />
		<edge from-layer="851" from-port="3" to-layer="852" to-port="0" />
		<edge from-layer="852" from-port="2" to-layer="853" to-port="0" />
		<edge from-layer="853" from-port="2" to-layer="854" to-port="1" />
		<edge from-layer="854" from-port="2" to-layer="855" to-port="1" />
		<edge from-layer="855" from-port="2" to-layer="856" to-port="0" />
		<edge from-layer="856" from-port="1" to-layer="1293" to-port="0" />
		<edge from-layer="856" from-port="1" to-layer="861" to-port="0" />
		<edge from-layer="856" from-port="1" to-layer="1301" to-port="0" />
		<edge from-layer="857" from-port="0" to-layer="861" to-port="1" />
		<edge from-layer="858" from-port="0" to-layer="861" to-port="2" />
		<edge from-layer="859" from-port="0" to-layer="861" to-port="3" />
		<edge from-layer="860" from-port="0" to-layer="861" to-port="4" />
		<edge from-layer="861" from-port="5" to-layer="862" to-port="0" />
		<edge from-layer="862" from-port="1" to-layer="863" to-port="0" />
		<edge from-layer="863" from-port="1" to-layer="866" to-port="0" />
		<edge from-layer="864" from-port="0" to-layer="865" to-port="0" />
		<edge from-layer="865" from-port="1" to-layer="866" to-port="1" />
		<edge from-layer="866" from-port="2" to-layer="868" to-port="0" />
		<edge from-layer="867" from-port="0" to-layer="868" to-port="1" />
		<edge from-layer="868" from-port="2" to-layer="869" to-port="0" />
		<edge from-layer="869" from-port="2" to-layer="879" to-port="0" />
		<edge from-layer="869" from-port="2" to-layer="872" to-port="0" />
		<edge from-layer="870" from-port="0" to-layer="877" to-port="0" />
		<edge from-layer="870" from-port="0" to-layer="876" to-port="0" />
		<edge from-layer="871" from-port="1" to-layer="877" to-port="1" />
		<edge from-layer="872" from-port="1" to-layer="873" to-port="0" />
		<edge from-layer="873" from-port="1" to-layer="875" to-port="0" />
		<edge from-layer="874" from-port="0" to-layer="875" to-port="1" />
		<edge from-layer="875" from-port="2" to-layer="876" to-port="1" />
		<edge from-layer="876" from-port="2" to-layer="877" to-port="2" />
		<edge from-layer="877" from-port="3" to-layer="878" to-port="1" />
		<edge from-layer="878" from-port="2" to-layer="879" to-port="1" />
		<edge from-layer="879" from-port="2" to-layer="881" to-port="0" />
		<edge from-layer="880" from-port="0" to-layer="881" to-port="1" />
		<edge from-layer="881" from-port="2" to-layer="883" to-port="0" />
		<edge from-layer="882" from-port="0" to-layer="883" to-port="1" />
		<edge from-layer="883" from-port="2" to-layer="887" to-port="0" />
		<edge from-layer="884" from-port="0" to-layer="887" to-port="1" />
		<edge from-layer="885" from-port="0" to-layer="887" to-port="2" />
		<edge from-layer="886" from-port="0" to-layer="887" to-port="3" />
		<edge from-layer="887" from-port="4" to-layer="889" to-port="0" />
		<edge from-layer="888" from-port="0" to-layer="889" to-port="1" />
		<edge from-layer="889" from-port="2" to-layer="894" to-port="0" />
		<edge from-layer="889" from-port="2" to-layer="1002" to-port="0" />
		<edge from-layer="890" from-port="0" to-layer="893" to-port="0" />
		<edge from-layer="891" from-port="0" to-layer="893" to-port="1" />
		<edge from-layer="892" from-port="0" to-layer="893" to-port="2" />
		<edge from-layer="893" from-port="3" to-layer="894" to-port="1" />
		<edge from-layer="894" from-port="2" to-layer="895" to-port="0" />
		<edge from-layer="895" from-port="2" to-layer="896" to-port="0" />
		<edge from-layer="896" from-port="2" to-layer="898" to-port="0" />
		<edge from-layer="897" from-port="0" to-layer="898" to-port="1" />
		<edge from-layer="898" from-port="2" to-layer="903" to-port="0" />
		<edge from-layer="899" from-port="0" to-layer="903" to-port="1" />
		<edge from-layer="900" from-port="0" to-layer="903" to-port="2" />
		<edge from-layer="901" from-port="0" to-layer="903" to-port="3" />
		<edge from-layer="902" from-port="0" to-layer="903" to-port="4" />
		<edge from-layer="903" from-port="5" to-layer="904" to-port="0" />
		<edge from-layer="904" from-port="1" to-layer="905" to-port="0" />
		<edge from-layer="905" from-port="1" to-layer="908" to-port="0" />
		<edge from-layer="906" from-port="0" to-layer="907" to-port="0" />
		<edge from-layer="907" from-port="1" to-layer="908" to-port="1" />
		<edge from-layer="908" from-port="2" to-layer="910" to-port="0" />
		<edge from-layer="909" from-port="0" to-layer="910" to-port="1" />
		<edge from-layer="910" from-port="2" to-layer="922" to-port="0" />
		<edge from-layer="911" from-port="0" to-layer="912" to-port="0" />
		<edge from-layer="912" from-port="1" to-layer="917" to-port="0" />
		<edge from-layer="913" from-port="0" to-layer="914" to-port="0" />
		<edge from-layer="914" from-port="1" to-layer="916" to-port="0" />
		<edge from-layer="915" from-port="0" to-layer="916" to-port="1" />
		<edge from-layer="916" from-port="2" to-layer="917" to-port="1" />
		<edge from-layer="917" from-port="2" to-layer="921" to-port="0" />
		<edge from-layer="918" from-port="0" to-layer="920" to-port="0" />
		<edge from-layer="919" from-port="0" to-layer="920" to-port="1" />
		<edge from-layer="920" from-port="2" to-layer="921" to-port="1" />
		<edge from-layer="921" from-port="2" to-layer="922" to-port="1" />
		<edge from-layer="922" from-port="2" to-layer="923" to-port="0" />
		<edge from-layer="923" from-port="2" to-layer="925" to-port="0" />
		<edge from-layer="924" from-port="0" to-layer="925" to-port="1" />
		<edge from-layer="924" from-port="0" to-layer="1104" to-port="1" />
		<edge from-layer="925" from-port="2" to-layer="927" to-port="0" />
		<edge from-layer="926" from-port="0" to-layer="927" to-port="1" />
		<edge from-layer="927" from-port="2" to-layer="931" to-port="0" />
		<edge from-layer="927" from-port="2" to-layer="967" to-port="0" />
		<edge from-layer="927" from-port="2" to-layer="937" to-port="0" />
		<edge from-layer="928" from-port="0" to-layer="930" to-port="0" />
		<edge from-layer="929" from-port="1" to-layer="930" to-port="1" />
		<edge from-layer="930" from-port="2" to-layer="931" to-port="3" />
		<edge from-layer="931" from-port="5" to-layer="932" to-port="0" />
		<edge from-layer="932" from-port="2" to-layer="933" to-port="0" />
		<edge from-layer="933" from-port="2" to-layer="962" to-port="0" />
		<edge from-layer="934" from-port="0" to-layer="936" to-port="0" />
		<edge from-layer="935" from-port="1" to-layer="936" to-port="1" />
		<edge from-layer="936" from-port="2" to-layer="937" to-port="3" />
		<edge from-layer="937" from-port="5" to-layer="938" to-port="0" />
		<edge from-layer="938" from-port="2" to-layer="951" to-port="0" />
		<edge from-layer="938" from-port="2" to-layer="939" to-port="0" />
		<edge from-layer="939" from-port="1" to-layer="944" to-port="0" />
		<edge from-layer="939" from-port="1" to-layer="949" to-port="0" />
		<edge from-layer="939" from-port="1" to-layer="958" to-port="0" />
		<edge from-layer="940" from-port="0" to-layer="942" to-port="0" />
		<edge from-layer="941" from-port="1" to-layer="942" to-port="1" />
		<edge from-layer="942" from-port="2" to-layer="944" to-port="3" />
		<edge from-layer="943" from-port="0" to-layer="944" to-port="4" />
		<edge from-layer="944" from-port="5" to-layer="959" to-port="2" />
		<edge from-layer="944" from-port="5" to-layer="950" to-port="1" />
		<edge from-layer="945" from-port="0" to-layer="947" to-port="0" />
		<edge from-layer="946" from-port="1" to-layer="947" to-port="1" />
		<edge from-layer="947" from-port="2" to-layer="949" to-port="3" />
		<edge from-layer="948" from-port="0" to-layer="949" to-port="4" />
		<edge from-layer="949" from-port="5" to-layer="959" to-port="1" />
		<edge from-layer="949" from-port="5" to-layer="950" to-port="2" />
		<edge from-layer="950" from-port="3" to-layer="951" to-port="1" />
		<edge from-layer="951" from-port="2" to-layer="953" to-port="0" />
		<edge from-layer="952" from-port="0" to-layer="953" to-port="1" />
		<edge from-layer="953" from-port="2" to-layer="960" to-port="0" />
		<edge from-layer="954" from-port="0" to-layer="956" to-port="0" />
		<edge from-layer="955" from-port="1" to-layer="956" to-port="1" />
		<edge from-layer="956" from-port="2" to-layer="958" to-port="3" />
		<edge from-layer="957" from-port="0" to-layer="958" to-port="4" />
		<edge from-layer="958" from-port="5" to-layer="959" to-port="0" />
		<edge from-layer="959" from-port="3" to-layer="960" to-port="1" />
		<edge from-layer="960" from-port="2" to-layer="961" to-port="0" />
		<edge from-layer="961" from-port="2" to-layer="962" to-port="1" />
		<edge from-layer="962" from-port="2" to-layer="963" to-port="0" />
		<edge from-layer="963" from-port="1" to-layer="969" to-port="0" />
		<edge from-layer="964" from-port="0" to-layer="966" to-port="0" />
		<edge from-layer="965" from-port="1" to-layer="966" to-port="1" />
		<edge from-layer="966" from-port="2" to-layer="967" to-port="3" />
		<edge from-layer="967" from-port="5" to-layer="968" to-port="0" />
		<edge from-layer="968" from-port="2" to-layer="969" to-port="1" />
		<edge from-layer="969" from-port="2" to-layer="971" to-port="0" />
		<edge from-layer="970" from-port="0" to-layer="971" to-port="1" />
		<edge from-layer="971" from-port="2" to-layer="973" to-port="0" />
		<edge from-layer="972" from-port="0" to-layer="1151" to-port="1" />
		<edge from-layer="972" from-port="0" to-layer="973" to-port="1" />
		<edge from-layer="973" from-port="2" to-layer="975" to-port="0" />
		<edge from-layer="974" from-port="0" to-layer="975" to-port="1" />
		<edge from-layer="975" from-port="2" to-layer="980" to-port="0" />
		<edge from-layer="976" from-port="0" to-layer="980" to-port="1" />
		<edge from-layer="977" from-port="0" to-layer="980" to-port="2" />
		<edge from-layer="978" from-port="0" to-layer="980" to-port="3" />
		<edge from-layer="979" from-port="0" to-layer="980" to-port="4" />
		<edge from-layer="980" from-port="5" to-layer="981" to-port="0" />
		<edge from-layer="981" from-port="1" to-layer="982" to-port="0" />
		<edge from-layer="982" from-port="1" to-layer="985" to-port="0" />
		<edge from-layer="983" from-port="0" to-layer="984" to-port="0" />
		<edge from-layer="984" from-port="1" to-layer="985" to-port="1" />
		<edge from-layer="985" from-port="2" to-layer="987" to-port="0" />
		<edge from-layer="986" from-port="0" to-layer="987" to-port="1" />
		<edge from-layer="987" from-port="2" to-layer="999" to-port="0" />
		<edge from-layer="988" from-port="0" to-layer="989" to-port="0" />
		<edge from-layer="989" from-port="1" to-layer="994" to-port="0" />
		<edge from-layer="990" from-port="0" to-layer="991" to-port="0" />
		<edge from-layer="991" from-port="1" to-layer="993" to-port="0" />
		<edge from-layer="992" from-port="0" to-layer="993" to-port="1" />
		<edge from-layer="993" from-port="2" to-layer="994" to-port="1" />
		<edge from-layer="994" from-port="2" to-layer="998" to-port="0" />
		<edge from-layer="995" from-port="0" to-layer="997" to-port="0" />
		<edge from-layer="996" from-port="0" to-layer="997" to-port="1" />
		<edge from-layer="997" from-port="2" to-layer="998" to-port="1" />
		<edge from-layer="998" from-port="2" to-layer="999" to-port="1" />
		<edge from-layer="999" from-port="2" to-layer="1000" to-port="0" />
		<edge from-layer="1000" from-port="2" to-layer="1001" to-port="0" />
		<edge from-layer="1001" from-port="2" to-layer="1002" to-port="1" />
		<edge from-layer="1002" from-port="2" to-layer="1007" to-port="0" />
		<edge from-layer="1002" from-port="2" to-layer="1066" to-port="0" />
		<edge from-layer="1003" from-port="0" to-layer="1006" to-port="0" />
		<edge from-layer="1004" from-port="0" to-layer="1006" to-port="1" />
		<edge from-layer="1005" from-port="0" to-layer="1006" to-port="2" />
		<edge from-layer="1006" from-port="3" to-layer="1007" to-port="1" />
		<edge from-layer="1007" from-port="2" to-layer="1008" to-port="0" />
		<edge from-layer="1008" from-port="2" to-layer="1009" to-port="0" />
		<edge from-layer="1009" from-port="2" to-layer="1011" to-port="0" />
		<edge from-layer="1010" from-port="0" to-layer="1011" to-port="1" />
		<edge from-layer="1011" from-port="2" to-layer="1016" to-port="0" />
		<edge from-layer="1012" from-port="0" to-layer="1016" to-port="1" />
		<edge from-layer="1013" from-port="0" to-layer="1016" to-port="2" />
		<edge from-layer="1014" from-port="0" to-layer="1016" to-port="3" />
		<edge from-layer="1015" from-port="0" to-layer="1016" to-port="4" />
		<edge from-layer="1016" from-port="5" to-layer="1017" to-port="0" />
		<edge from-layer="1017" from-port="1" to-layer="1018" to-port="0" />
		<edge from-layer="1018" from-port="1" to-layer="1021" to-port="0" />
		<edge from-layer="1019" from-port="0" to-layer="1020" to-port="0" />
		<edge from-layer="1020" from-port="1" to-layer="1021" to-port="1" />
		<edge from-layer="1021" from-port="2" to-layer="1023" to-port="0" />
		<edge from-layer="1022" from-port="0" to-layer="1023" to-port="1" />
		<edge from-layer="1023" from-port="2" to-layer="1035" to-port="0" />
		<edge from-layer="1024" from-port="0" to-layer="1025" to-port="0" />
		<edge from-layer="1025" from-port="1" to-layer="1030" to-port="0" />
		<edge from-layer="1026" from-port="0" to-layer="1027" to-port="0" />
		<edge from-layer="1027" from-port="1" to-layer="1029" to-port="0" />
		<edge from-layer="1028" from-port="0" to-layer="1029" to-port="1" />
		<edge from-layer="1029" from-port="2" to-layer="1030" to-port="1" />
		<edge from-layer="1030" from-port="2" to-layer="1034" to-port="0" />
		<edge from-layer="1031" from-port="0" to-layer="1033" to-port="0" />
		<edge from-layer="1032" from-port="0" to-layer="1033" to-port="1" />
		<edge from-layer="1033" from-port="2" to-layer="1034" to-port="1" />
		<edge from-layer="1034" from-port="2" to-layer="1035" to-port="1" />
		<edge from-layer="1035" from-port="2" to-layer="1036" to-port="0" />
		<edge from-layer="1036" from-port="2" to-layer="1037" to-port="0" />
		<edge from-layer="1037" from-port="1" to-layer="1039" to-port="0" />
		<edge from-layer="1038" from-port="0" to-layer="1039" to-port="1" />
		<edge from-layer="1039" from-port="2" to-layer="1044" to-port="0" />
		<edge from-layer="1040" from-port="0" to-layer="1044" to-port="1" />
		<edge from-layer="1041" from-port="0" to-layer="1044" to-port="2" />
		<edge from-layer="1042" from-port="0" to-layer="1044" to-port="3" />
		<edge from-layer="1043" from-port="0" to-layer="1044" to-port="4" />
		<edge from-layer="1044" from-port="5" to-layer="1045" to-port="0" />
		<edge from-layer="1045" from-port="1" to-layer="1046" to-port="0" />
		<edge from-layer="1046" from-port="1" to-layer="1049" to-port="0" />
		<edge from-layer="1047" from-port="0" to-layer="1048" to-port="0" />
		<edge from-layer="1048" from-port="1" to-layer="1049" to-port="1" />
		<edge from-layer="1049" from-port="2" to-layer="1051" to-port="0" />
		<edge from-layer="1050" from-port="0" to-layer="1051" to-port="1" />
		<edge from-layer="1051" from-port="2" to-layer="1063" to-port="0" />
		<edge from-layer="1052" from-port="0" to-layer="1053" to-port="0" />
		<edge from-layer="1053" from-port="1" to-layer="1058" to-port="0" />
		<edge from-layer="1054" from-port="0" to-layer="1055" to-port="0" />
		<edge from-layer="1055" from-port="1" to-layer="1057" to-port="0" />
		<edge from-layer="1056" from-port="0" to-layer="1057" to-port="1" />
		<edge from-layer="1057" from-port="2" to-layer="1058" to-port="1" />
		<edge from-layer="1058" from-port="2" to-layer="1062" to-port="0" />
		<edge from-layer="1059" from-port="0" to-layer="1061" to-port="0" />
		<edge from-layer="1060" from-port="0" to-layer="1061" to-port="1" />
		<edge from-layer="1061" from-port="2" to-layer="1062" to-port="1" />
		<edge from-layer="1062" from-port="2" to-layer="1063" to-port="1" />
		<edge from-layer="1063" from-port="2" to-layer="1064" to-port="0" />
		<edge from-layer="1064" from-port="2" to-layer="1065" to-port="0" />
		<edge from-layer="1065" from-port="2" to-layer="1066" to-port="1" />
		<edge from-layer="1066" from-port="2" to-layer="1071" to-port="0" />
		<edge from-layer="1066" from-port="2" to-layer="1182" to-port="0" />
		<edge from-layer="1067" from-port="0" to-layer="1070" to-port="0" />
		<edge from-layer="1068" from-port="0" to-layer="1070" to-port="1" />
		<edge from-layer="1069" from-port="0" to-layer="1070" to-port="2" />
		<edge from-layer="1070" from-port="3" to-layer="1071" to-port="1" />
		<edge from-layer="1071" from-port="2" to-layer="1073" to-port="0" />
		<edge from-layer="1072" from-port="0" to-layer="1073" to-port="1" />
		<edge from-layer="1073" from-port="2" to-layer="1075" to-port="0" />
		<edge from-layer="1074" from-port="0" to-layer="1075" to-port="1" />
		<edge from-layer="1075" from-port="2" to-layer="1077" to-port="0" />
		<edge from-layer="1076" from-port="0" to-layer="1077" to-port="1" />
		<edge from-layer="1077" from-port="2" to-layer="1082" to-port="0" />
		<edge from-layer="1078" from-port="0" to-layer="1082" to-port="1" />
		<edge from-layer="1079" from-port="0" to-layer="1082" to-port="2" />
		<edge from-layer="1080" from-port="0" to-layer="1082" to-port="3" />
		<edge from-layer="1081" from-port="0" to-layer="1082" to-port="4" />
		<edge from-layer="1082" from-port="5" to-layer="1083" to-port="0" />
		<edge from-layer="1083" from-port="1" to-layer="1084" to-port="0" />
		<edge from-layer="1084" from-port="1" to-layer="1087" to-port="0" />
		<edge from-layer="1085" from-port="0" to-layer="1086" to-port="0" />
		<edge from-layer="1086" from-port="1" to-layer="1087" to-port="1" />
		<edge from-layer="1087" from-port="2" to-layer="1089" to-port="0" />
		<edge from-layer="1088" from-port="0" to-layer="1089" to-port="1" />
		<edge from-layer="1089" from-port="2" to-layer="1101" to-port="0" />
		<edge from-layer="1090" from-port="0" to-layer="1091" to-port="0" />
		<edge from-layer="1091" from-port="1" to-layer="1096" to-port="0" />
		<edge from-layer="1092" from-port="0" to-layer="1093" to-port="0" />
		<edge from-layer="1093" from-port="1" to-layer="1095" to-port="0" />
		<edge from-layer="1094" from-port="0" to-layer="1095" to-port="1" />
		<edge from-layer="1095" from-port="2" to-layer="1096" to-port="1" />
		<edge from-layer="1096" from-port="2" to-layer="1100" to-port="0" />
		<edge from-layer="1097" from-port="0" to-layer="1099" to-port="0" />
		<edge from-layer="1098" from-port="0" to-layer="1099" to-port="1" />
		<edge from-layer="1099" from-port="2" to-layer="1100" to-port="1" />
		<edge from-layer="1100" from-port="2" to-layer="1101" to-port="1" />
		<edge from-layer="1101" from-port="2" to-layer="1103" to-port="0" />
		<edge from-layer="1102" from-port="0" to-layer="1103" to-port="1" />
		<edge from-layer="1103" from-port="2" to-layer="1104" to-port="0" />
		<edge from-layer="1104" from-port="2" to-layer="1106" to-port="0" />
		<edge from-layer="1105" from-port="0" to-layer="1106" to-port="1" />
		<edge from-layer="1106" from-port="2" to-layer="1110" to-port="0" />
		<edge from-layer="1106" from-port="2" to-layer="1116" to-port="0" />
		<edge from-layer="1106" from-port="2" to-layer="1146" to-port="0" />
		<edge from-layer="1107" from-port="0" to-layer="1109" to-port="0" />
		<edge from-layer="1108" from-port="1" to-layer="1109" to-port="1" />
		<edge from-layer="1109" from-port="2" to-layer="1110" to-port="3" />
		<edge from-layer="1110" from-port="5" to-layer="1111" to-port="0" />
		<edge from-layer="1111" from-port="2" to-layer="1112" to-port="0" />
		<edge from-layer="1112" from-port="2" to-layer="1141" to-port="0" />
		<edge from-layer="1113" from-port="0" to-layer="1115" to-port="0" />
		<edge from-layer="1114" from-port="1" to-layer="1115" to-port="1" />
		<edge from-layer="1115" from-port="2" to-layer="1116" to-port="3" />
		<edge from-layer="1116" from-port="5" to-layer="1117" to-port="0" />
		<edge from-layer="1117" from-port="2" to-layer="1130" to-port="0" />
		<edge from-layer="1117" from-port="2" to-layer="1118" to-port="0" />
		<edge from-layer="1118" from-port="1" to-layer="1137" to-port="0" />
		<edge from-layer="1118" from-port="1" to-layer="1123" to-port="0" />
		<edge from-layer="1118" from-port="1" to-layer="1128" to-port="0" />
		<edge from-layer="1119" from-port="0" to-layer="1121" to-port="0" />
		<edge from-layer="1120" from-port="1" to-layer="1121" to-port="1" />
		<edge from-layer="1121" from-port="2" to-layer="1123" to-port="3" />
		<edge from-layer="1122" from-port="0" to-layer="1123" to-port="4" />
		<edge from-layer="1123" from-port="5" to-layer="1138" to-port="2" />
		<edge from-layer="1123" from-port="5" to-layer="1129" to-port="1" />
		<edge from-layer="1124" from-port="0" to-layer="1126" to-port="0" />
		<edge from-layer="1125" from-port="1" to-layer="1126" to-port="1" />
		<edge from-layer="1126" from-port="2" to-layer="1128" to-port="3" />
		<edge from-layer="1127" from-port="0" to-layer="1128" to-port="4" />
		<edge from-layer="1128" from-port="5" to-layer="1138" to-port="1" />
		<edge from-layer="1128" from-port="5" to-layer="1129" to-port="2" />
		<edge from-layer="1129" from-port="3" to-layer="1130" to-port="1" />
		<edge from-layer="1130" from-port="2" to-layer="1132" to-port="0" />
		<edge from-layer="1131" from-port="0" to-layer="1132" to-port="1" />
		<edge from-layer="1132" from-port="2" to-layer="1139" to-port="0" />
		<edge from-layer="1133" from-port="0" to-layer="1135" to-port="0" />
		<edge from-layer="1134" from-port="1" to-layer="1135" to-port="1" />
		<edge from-layer="1135" from-port="2" to-layer="1137" to-port="3" />
		<edge from-layer="1136" from-port="0" to-layer="1137" to-port="4" />
		<edge from-layer="1137" from-port="5" to-layer="1138" to-port="0" />
		<edge from-layer="1138" from-port="3" to-layer="1139" to-port="1" />
		<edge from-layer="1139" from-port="2" to-layer="1140" to-port="0" />
		<edge from-layer="1140" from-port="2" to-layer="1141" to-port="1" />
		<edge from-layer="1141" from-port="2" to-layer="1142" to-port="0" />
		<edge from-layer="1142" from-port="1" to-layer="1148" to-port="0" />
		<edge from-layer="1143" from-port="0" to-layer="1145" to-port="0" />
		<edge from-layer="1144" from-port="1" to-layer="1145" to-port="1" />
		<edge from-layer="1145" from-port="2" to-layer="1146" to-port="3" />
		<edge from-layer="1146" from-port="5" to-layer="1147" to-port="0" />
		<edge from-layer="1147" from-port="2" to-layer="1148" to-port="1" />
		<edge from-layer="1148" from-port="2" to-layer="1150" to-port="0" />
		<edge from-layer="1149" from-port="0" to-layer="1150" to-port="1" />
		<edge from-layer="1150" from-port="2" to-layer="1151" to-port="0" />
		<edge from-layer="1151" from-port="2" to-layer="1153" to-port="0" />
		<edge from-layer="1152" from-port="0" to-layer="1153" to-port="1" />
		<edge from-layer="1153" from-port="2" to-layer="1158" to-port="0" />
		<edge from-layer="1154" from-port="0" to-layer="1158" to-port="1" />
		<edge from-layer="1155" from-port="0" to-layer="1158" to-port="2" />
		<edge from-layer="1156" from-port="0" to-layer="1158" to-port="3" />
		<edge from-layer="1157" from-port="0" to-layer="1158" to-port="4" />
		<edge from-layer="1158" from-port="5" to-layer="1159" to-port="0" />
		<edge from-layer="1159" from-port="1" to-layer="1160" to-port="0" />
		<edge from-layer="1160" from-port="1" to-layer="1163" to-port="0" />
		<edge from-layer="1161" from-port="0" to-layer="1162" to-port="0" />
		<edge from-layer="1162" from-port="1" to-layer="1163" to-port="1" />
		<edge from-layer="1163" from-port="2" to-layer="1165" to-port="0" />
		<edge from-layer="1164" from-port="0" to-layer="1165" to-port="1" />
		<edge from-layer="1165" from-port="2" to-layer="1177" to-port="0" />
		<edge from-layer="1166" from-port="0" to-layer="1167" to-port="0" />
		<edge from-layer="1167" from-port="1" to-layer="1172" to-port="0" />
		<edge from-layer="1168" from-port="0" to-layer="1169" to-port="0" />
		<edge from-layer="1169" from-port="1" to-layer="1171" to-port="0" />
		<edge from-layer="1170" from-port="0" to-layer="1171" to-port="1" />
		<edge from-layer="1171" from-port="2" to-layer="1172" to-port="1" />
		<edge from-layer="1172" from-port="2" to-layer="1176" to-port="0" />
		<edge from-layer="1173" from-port="0" to-layer="1175" to-port="0" />
		<edge from-layer="1174" from-port="0" to-layer="1175" to-port="1" />
		<edge from-layer="1175" from-port="2" to-layer="1176" to-port="1" />
		<edge from-layer="1176" from-port="2" to-layer="1177" to-port="1" />
		<edge from-layer="1177" from-port="2" to-layer="1179" to-port="0" />
		<edge from-layer="1178" from-port="0" to-layer="1179" to-port="1" />
		<edge from-layer="1179" from-port="2" to-layer="1181" to-port="0" />
		<edge from-layer="1180" from-port="0" to-layer="1181" to-port="1" />
		<edge from-layer="1181" from-port="2" to-layer="1182" to-port="1" />
		<edge from-layer="1182" from-port="2" to-layer="1187" to-port="0" />
		<edge from-layer="1182" from-port="2" to-layer="1251" to-port="0" />
		<edge from-layer="1183" from-port="0" to-layer="1186" to-port="0" />
		<edge from-layer="1184" from-port="0" to-layer="1186" to-port="1" />
		<edge from-layer="1185" from-port="0" to-layer="1186" to-port="2" />
		<edge from-layer="1186" from-port="3" to-layer="1187" to-port="1" />
		<edge from-layer="1187" from-port="2" to-layer="1189" to-port="0" />
		<edge from-layer="1188" from-port="0" to-layer="1189" to-port="1" />
		<edge from-layer="1189" from-port="2" to-layer="1191" to-port="0" />
		<edge from-layer="1190" from-port="0" to-layer="1191" to-port="1" />
		<edge from-layer="1191" from-port="2" to-layer="1193" to-port="0" />
		<edge from-layer="1192" from-port="0" to-layer="1193" to-port="1" />
		<edge from-layer="1193" from-port="2" to-layer="1198" to-port="0" />
		<edge from-layer="1194" from-port="0" to-layer="1198" to-port="1" />
		<edge from-layer="1195" from-port="0" to-layer="1198" to-port="2" />
		<edge from-layer="1196" from-port="0" to-layer="1198" to-port="3" />
		<edge from-layer="1197" from-port="0" to-layer="1198" to-port="4" />
		<edge from-layer="1198" from-port="5" to-layer="1199" to-port="0" />
		<edge from-layer="1199" from-port="1" to-layer="1200" to-port="0" />
		<edge from-layer="1200" from-port="1" to-layer="1203" to-port="0" />
		<edge from-layer="1201" from-port="0" to-layer="1202" to-port="0" />
		<edge from-layer="1202" from-port="1" to-layer="1203" to-port="1" />
		<edge from-layer="1203" from-port="2" to-layer="1205" to-port="0" />
		<edge from-layer="1204" from-port="0" to-layer="1205" to-port="1" />
		<edge from-layer="1205" from-port="2" to-layer="1217" to-port="0" />
		<edge from-layer="1206" from-port="0" to-layer="1207" to-port="0" />
		<edge from-layer="1207" from-port="1" to-layer="1212" to-port="0" />
		<edge from-layer="1208" from-port="0" to-layer="1209" to-port="0" />
		<edge from-layer="1209" from-port="1" to-layer="1211" to-port="0" />
		<edge from-layer="1210" from-port="0" to-layer="1211" to-port="1" />
		<edge from-layer="1211" from-port="2" to-layer="1212" to-port="1" />
		<edge from-layer="1212" from-port="2" to-layer="1216" to-port="0" />
		<edge from-layer="1213" from-port="0" to-layer="1215" to-port="0" />
		<edge from-layer="1214" from-port="0" to-layer="1215" to-port="1" />
		<edge from-layer="1215" from-port="2" to-layer="1216" to-port="1" />
		<edge from-layer="1216" from-port="2" to-layer="1217" to-port="1" />
		<edge from-layer="1217" from-port="2" to-layer="1219" to-port="0" />
		<edge from-layer="1218" from-port="0" to-layer="1219" to-port="1" />
		<edge from-layer="1219" from-port="2" to-layer="1220" to-port="0" />
		<edge from-layer="1220" from-port="1" to-layer="1222" to-port="0" />
		<edge from-layer="1221" from-port="0" to-layer="1222" to-port="1" />
		<edge from-layer="1222" from-port="2" to-layer="1227" to-port="0" />
		<edge from-layer="1223" from-port="0" to-layer="1227" to-port="1" />
		<edge from-layer="1224" from-port="0" to-layer="1227" to-port="2" />
		<edge from-layer="1225" from-port="0" to-layer="1227" to-port="3" />
		<edge from-layer="1226" from-port="0" to-layer="1227" to-port="4" />
		<edge from-layer="1227" from-port="5" to-layer="1228" to-port="0" />
		<edge from-layer="1228" from-port="1" to-layer="1229" to-port="0" />
		<edge from-layer="1229" from-port="1" to-layer="1232" to-port="0" />
		<edge from-layer="1230" from-port="0" to-layer="1231" to-port="0" />
		<edge from-layer="1231" from-port="1" to-layer="1232" to-port="1" />
		<edge from-layer="1232" from-port="2" to-layer="1234" to-port="0" />
		<edge from-layer="1233" from-port="0" to-layer="1234" to-port="1" />
		<edge from-layer="1234" from-port="2" to-layer="1246" to-port="0" />
		<edge from-layer="1235" from-port="0" to-layer="1236" to-port="0" />
		<edge from-layer="1236" from-port="1" to-layer="1241" to-port="0" />
		<edge from-layer="1237" from-port="0" to-layer="1238" to-port="0" />
		<edge from-layer="1238" from-port="1" to-layer="1240" to-port="0" />
		<edge from-layer="1239" from-port="0" to-layer="1240" to-port="1" />
		<edge from-layer="1240" from-port="2" to-layer="1241" to-port="1" />
		<edge from-layer="1241" from-port="2" to-layer="1245" to-port="0" />
		<edge from-layer="1242" from-port="0" to-layer="1244" to-port="0" />
		<edge from-layer="1243" from-port="0" to-layer="1244" to-port="1" />
		<edge from-layer="1244" from-port="2" to-layer="1245" to-port="1" />
		<edge from-layer="1245" from-port="2" to-layer="1246" to-port="1" />
		<edge from-layer="1246" from-port="2" to-layer="1248" to-port="0" />
		<edge from-layer="1247" from-port="0" to-layer="1248" to-port="1" />
		<edge from-layer="1248" from-port="2" to-layer="1250" to-port="0" />
		<edge from-layer="1249" from-port="0" to-layer="1250" to-port="1" />
		<edge from-layer="1250" from-port="2" to-layer="1251" to-port="1" />
		<edge from-layer="1251" from-port="2" to-layer="1252" to-port="0" />
		<edge from-layer="1252" from-port="5" to-layer="1257" to-port="0" />
		<edge from-layer="1253" from-port="0" to-layer="1256" to-port="0" />
		<edge from-layer="1254" from-port="0" to-layer="1256" to-port="1" />
		<edge from-layer="1255" from-port="0" to-layer="1256" to-port="2" />
		<edge from-layer="1256" from-port="3" to-layer="1257" to-port="1" />
		<edge from-layer="1257" from-port="2" to-layer="1258" to-port="0" />
		<edge from-layer="1258" from-port="2" to-layer="1259" to-port="0" />
		<edge from-layer="1259" from-port="2" to-layer="1264" to-port="0" />
		<edge from-layer="1260" from-port="0" to-layer="1264" to-port="1" />
		<edge from-layer="1261" from-port="0" to-layer="1264" to-port="2" />
		<edge from-layer="1262" from-port="0" to-layer="1264" to-port="3" />
		<edge from-layer="1263" from-port="0" to-layer="1264" to-port="4" />
		<edge from-layer="1264" from-port="5" to-layer="1265" to-port="0" />
		<edge from-layer="1265" from-port="1" to-layer="1266" to-port="0" />
		<edge from-layer="1266" from-port="1" to-layer="1269" to-port="0" />
		<edge from-layer="1267" from-port="0" to-layer="1268" to-port="0" />
		<edge from-layer="1268" from-port="1" to-layer="1269" to-port="1" />
		<edge from-layer="1269" from-port="2" to-layer="1271" to-port="0" />
		<edge from-layer="1270" from-port="0" to-layer="1271" to-port="1" />
		<edge from-layer="1271" from-port="2" to-layer="1273" to-port="0" />
		<edge from-layer="1272" from-port="0" to-layer="1273" to-port="1" />
		<edge from-layer="1273" from-port="2" to-layer="1275" to-port="0" />
		<edge from-layer="1274" from-port="0" to-layer="1275" to-port="1" />
		<edge from-layer="1275" from-port="2" to-layer="1287" to-port="0" />
		<edge from-layer="1276" from-port="0" to-layer="1277" to-port="0" />
		<edge from-layer="1277" from-port="1" to-layer="1282" to-port="0" />
		<edge from-layer="1278" from-port="0" to-layer="1279" to-port="0" />
		<edge from-layer="1279" from-port="1" to-layer="1281" to-port="0" />
		<edge from-layer="1280" from-port="0" to-layer="1281" to-port="1" />
		<edge from-layer="1281" from-port="2" to-layer="1282" to-port="1" />
		<edge from-layer="1282" from-port="2" to-layer="1286" to-port="0" />
		<edge from-layer="1283" from-port="0" to-layer="1285" to-port="0" />
		<edge from-layer="1284" from-port="0" to-layer="1285" to-port="1" />
		<edge from-layer="1285" from-port="2" to-layer="1286" to-port="1" />
		<edge from-layer="1286" from-port="2" to-layer="1287" to-port="1" />
		<edge from-layer="1287" from-port="2" to-layer="1291" to-port="0" />
		<edge from-layer="1288" from-port="0" to-layer="1290" to-port="0" />
		<edge from-layer="1289" from-port="0" to-layer="1290" to-port="1" />
		<edge from-layer="1290" from-port="2" to-layer="1291" to-port="1" />
		<edge from-layer="1291" from-port="2" to-layer="1292" to-port="0" />
		<edge from-layer="1292" from-port="1" to-layer="1330" to-port="0" />
		<edge from-layer="1292" from-port="1" to-layer="1345" to-port="0" />
		<edge from-layer="1293" from-port="1" to-layer="1298" to-port="0" />
		<edge from-layer="1294" from-port="0" to-layer="1298" to-port="1" />
		<edge from-layer="1295" from-port="0" to-layer="1298" to-port="2" />
		<edge from-layer="1296" from-port="0" to-layer="1298" to-port="3" />
		<edge from-layer="1297" from-port="0" to-layer="1298" to-port="4" />
		<edge from-layer="1298" from-port="5" to-layer="1300" to-port="0" />
		<edge from-layer="1299" from-port="0" to-layer="1300" to-port="1" />
		<edge from-layer="1300" from-port="2" to-layer="1301" to-port="1" />
		<edge from-layer="1301" from-port="2" to-layer="1303" to-port="0" />
		<edge from-layer="1302" from-port="0" to-layer="1303" to-port="1" />
		<edge from-layer="1303" from-port="2" to-layer="1307" to-port="0" />
		<edge from-layer="1303" from-port="2" to-layer="1314" to-port="0" />
		<edge from-layer="1304" from-port="0" to-layer="1306" to-port="0" />
		<edge from-layer="1304" from-port="0" to-layer="1313" to-port="0" />
		<edge from-layer="1305" from-port="0" to-layer="1312" to-port="0" />
		<edge from-layer="1305" from-port="0" to-layer="1311" to-port="0" />
		<edge from-layer="1306" from-port="1" to-layer="1312" to-port="1" />
		<edge from-layer="1307" from-port="1" to-layer="1308" to-port="0" />
		<edge from-layer="1308" from-port="1" to-layer="1310" to-port="0" />
		<edge from-layer="1309" from-port="0" to-layer="1310" to-port="1" />
		<edge from-layer="1310" from-port="2" to-layer="1311" to-port="1" />
		<edge from-layer="1311" from-port="2" to-layer="1312" to-port="2" />
		<edge from-layer="1312" from-port="3" to-layer="1313" to-port="1" />
		<edge from-layer="1313" from-port="2" to-layer="1314" to-port="1" />
		<edge from-layer="1314" from-port="2" to-layer="1315" to-port="0" />
		<edge from-layer="1315" from-port="1" to-layer="1317" to-port="0" />
		<edge from-layer="1316" from-port="0" to-layer="1317" to-port="1" />
		<edge from-layer="1317" from-port="2" to-layer="1321" to-port="0" />
		<edge from-layer="1317" from-port="2" to-layer="1328" to-port="0" />
		<edge from-layer="1318" from-port="0" to-layer="1327" to-port="0" />
		<edge from-layer="1318" from-port="0" to-layer="1320" to-port="0" />
		<edge from-layer="1319" from-port="0" to-layer="1326" to-port="0" />
		<edge from-layer="1319" from-port="0" to-layer="1325" to-port="0" />
		<edge from-layer="1320" from-port="1" to-layer="1326" to-port="1" />
		<edge from-layer="1321" from-port="1" to-layer="1322" to-port="0" />
		<edge from-layer="1322" from-port="1" to-layer="1324" to-port="0" />
		<edge from-layer="1323" from-port="0" to-layer="1324" to-port="1" />
		<edge from-layer="1324" from-port="2" to-layer="1325" to-port="1" />
		<edge from-layer="1325" from-port="2" to-layer="1326" to-port="2" />
		<edge from-layer="1326" from-port="3" to-layer="1327" to-port="1" />
		<edge from-layer="1327" from-port="2" to-layer="1328" to-port="1" />
		<edge from-layer="1328" from-port="2" to-layer="1329" to-port="0" />
		<edge from-layer="1329" from-port="1" to-layer="1330" to-port="1" />
		<edge from-layer="1330" from-port="2" to-layer="1332" to-port="0" />
		<edge from-layer="1331" from-port="0" to-layer="1332" to-port="1" />
		<edge from-layer="1332" from-port="2" to-layer="1343" to-port="0" />
		<edge from-layer="1332" from-port="2" to-layer="1336" to-port="0" />
		<edge from-layer="1333" from-port="0" to-layer="1342" to-port="0" />
		<edge from-layer="1333" from-port="0" to-layer="1335" to-port="0" />
		<edge from-layer="1334" from-port="0" to-layer="1341" to-port="0" />
		<edge from-layer="1334" from-port="0" to-layer="1340" to-port="0" />
		<edge from-layer="1335" from-port="1" to-layer="1341" to-port="1" />
		<edge from-layer="1336" from-port="1" to-layer="1337" to-port="0" />
		<edge from-layer="1337" from-port="1" to-layer="1339" to-port="0" />
		<edge from-layer="1338" from-port="0" to-layer="1339" to-port="1" />
		<edge from-layer="1339" from-port="2" to-layer="1340" to-port="1" />
		<edge from-layer="1340" from-port="2" to-layer="1341" to-port="2" />
		<edge from-layer="1341" from-port="3" to-layer="1342" to-port="1" />
		<edge from-layer="1342" from-port="2" to-layer="1343" to-port="1" />
		<edge from-layer="1343" from-port="2" to-layer="1344" to-port="0" />
		<edge from-layer="1344" from-port="1" to-layer="1345" to-port="1" />
		<edge from-layer="1345" from-port="2" to-layer="1347" to-port="0" />
		<edge from-layer="1346" from-port="0" to-layer="1347" to-port="1" />
		<edge from-layer="1347" from-port="2" to-layer="1358" to-port="0" />
		<edge from-layer="1347" from-port="2" to-layer="1351" to-port="0" />
		<edge from-layer="1348" from-port="0" to-layer="1350" to-port="0" />
		<edge from-layer="1348" from-port="0" to-layer="1357" to-port="0" />
		<edge from-layer="1349" from-port="0" to-layer="1356" to-port="0" />
		<edge from-layer="1349" from-port="0" to-layer="1355" to-port="0" />
		<edge from-layer="1350" from-port="1" to-layer="1356" to-port="1" />
		<edge from-layer="1351" from-port="1" to-layer="1352" to-port="0" />
		<edge from-layer="1352" from-port="1" to-layer="1354" to-port="0" />
		<edge from-layer="1353" from-port="0" to-layer="1354" to-port="1" />
		<edge from-layer="1354" from-port="2" to-layer="1355" to-port="1" />
		<edge from-layer="1355" from-port="2" to-layer="1356" to-port="2" />
		<edge from-layer="1356" from-port="3" to-layer="1357" to-port="1" />
		<edge from-layer="1357" from-port="2" to-layer="1358" to-port="1" />
		<edge from-layer="1358" from-port="2" to-layer="1397" to-port="0" />
		<edge from-layer="1358" from-port="2" to-layer="1526" to-port="1" />
		<edge from-layer="1358" from-port="2" to-layer="1415" to-port="0" />
		<edge from-layer="1358" from-port="2" to-layer="1406" to-port="0" />
		<edge from-layer="1358" from-port="2" to-layer="1360" to-port="0" />
		<edge from-layer="1359" from-port="0" to-layer="1360" to-port="1" />
		<edge from-layer="1360" from-port="2" to-layer="1437" to-port="0" />
		<edge from-layer="1360" from-port="2" to-layer="1362" to-port="0" />
		<edge from-layer="1361" from-port="0" to-layer="1362" to-port="1" />
		<edge from-layer="1362" from-port="3" to-layer="1364" to-port="0" />
		<edge from-layer="1363" from-port="0" to-layer="1364" to-port="1" />
		<edge from-layer="1364" from-port="2" to-layer="1368" to-port="0" />
		<edge from-layer="1364" from-port="2" to-layer="1366" to-port="0" />
		<edge from-layer="1364" from-port="2" to-layer="1369" to-port="0" />
		<edge from-layer="1365" from-port="0" to-layer="1366" to-port="1" />
		<edge from-layer="1365" from-port="0" to-layer="1368" to-port="1" />
		<edge from-layer="1366" from-port="2" to-layer="1367" to-port="0" />
		<edge from-layer="1366" from-port="2" to-layer="1371" to-port="0" />
		<edge from-layer="1367" from-port="2" to-layer="1376" to-port="0" />
		<edge from-layer="1367" from-port="2" to-layer="1420" to-port="0" />
		<edge from-layer="1368" from-port="2" to-layer="1374" to-port="0" />
		<edge from-layer="1369" from-port="2" to-layer="1370" to-port="0" />
		<edge from-layer="1370" from-port="2" to-layer="1372" to-port="0" />
		<edge from-layer="1371" from-port="1" to-layer="1372" to-port="1" />
		<edge from-layer="1372" from-port="2" to-layer="1373" to-port="0" />
		<edge from-layer="1373" from-port="1" to-layer="1374" to-port="1" />
		<edge from-layer="1374" from-port="2" to-layer="1375" to-port="0" />
		<edge from-layer="1375" from-port="2" to-layer="1380" to-port="0" />
		<edge from-layer="1375" from-port="2" to-layer="1376" to-port="1" />
		<edge from-layer="1376" from-port="2" to-layer="1377" to-port="0" />
		<edge from-layer="1377" from-port="1" to-layer="1519" to-port="0" />
		<edge from-layer="1378" from-port="0" to-layer="1424" to-port="0" />
		<edge from-layer="1378" from-port="0" to-layer="1384" to-port="0" />
		<edge from-layer="1379" from-port="0" to-layer="1422" to-port="0" />
		<edge from-layer="1379" from-port="0" to-layer="1382" to-port="0" />
		<edge from-layer="1380" from-port="2" to-layer="1381" to-port="1" />
		<edge from-layer="1381" from-port="2" to-layer="1382" to-port="1" />
		<edge from-layer="1382" from-port="2" to-layer="1383" to-port="0" />
		<edge from-layer="1383" from-port="2" to-layer="1384" to-port="1" />
		<edge from-layer="1384" from-port="2" to-layer="1385" to-port="0" />
		<edge from-layer="1385" from-port="2" to-layer="1386" to-port="0" />
		<edge from-layer="1386" from-port="2" to-layer="1387" to-port="1" />
		<edge from-layer="1387" from-port="2" to-layer="1388" to-port="1" />
		<edge from-layer="1388" from-port="2" to-layer="1389" to-port="0" />
		<edge from-layer="1389" from-port="2" to-layer="1390" to-port="1" />
		<edge from-layer="1390" from-port="2" to-layer="1394" to-port="0" />
		<edge from-layer="1390" from-port="2" to-layer="1412" to-port="0" />
		<edge from-layer="1390" from-port="2" to-layer="1403" to-port="0" />
		<edge from-layer="1391" from-port="0" to-layer="1393" to-port="0" />
		<edge from-layer="1392" from-port="1" to-layer="1393" to-port="1" />
		<edge from-layer="1393" from-port="2" to-layer="1394" to-port="3" />
		<edge from-layer="1394" from-port="5" to-layer="1395" to-port="0" />
		<edge from-layer="1395" from-port="2" to-layer="1396" to-port="0" />
		<edge from-layer="1396" from-port="2" to-layer="1397" to-port="1" />
		<edge from-layer="1397" from-port="2" to-layer="1398" to-port="0" />
		<edge from-layer="1398" from-port="2" to-layer="1399" to-port="0" />
		<edge from-layer="1399" from-port="2" to-layer="1418" to-port="0" />
		<edge from-layer="1400" from-port="0" to-layer="1402" to-port="0" />
		<edge from-layer="1401" from-port="1" to-layer="1402" to-port="1" />
		<edge from-layer="1402" from-port="2" to-layer="1403" to-port="3" />
		<edge from-layer="1403" from-port="5" to-layer="1404" to-port="0" />
		<edge from-layer="1404" from-port="2" to-layer="1405" to-port="0" />
		<edge from-layer="1405" from-port="2" to-layer="1406" to-port="1" />
		<edge from-layer="1406" from-port="2" to-layer="1407" to-port="0" />
		<edge from-layer="1407" from-port="2" to-layer="1408" to-port="0" />
		<edge from-layer="1408" from-port="2" to-layer="1418" to-port="1" />
		<edge from-layer="1409" from-port="0" to-layer="1411" to-port="0" />
		<edge from-layer="1410" from-port="1" to-layer="1411" to-port="1" />
		<edge from-layer="1411" from-port="2" to-layer="1412" to-port="3" />
		<edge from-layer="1412" from-port="5" to-layer="1413" to-port="0" />
		<edge from-layer="1413" from-port="2" to-layer="1414" to-port="0" />
		<edge from-layer="1414" from-port="2" to-layer="1415" to-port="1" />
		<edge from-layer="1415" from-port="2" to-layer="1416" to-port="0" />
		<edge from-layer="1416" from-port="2" to-layer="1417" to-port="0" />
		<edge from-layer="1417" from-port="2" to-layer="1418" to-port="2" />
		<edge from-layer="1418" from-port="3" to-layer="1419" to-port="0" />
		<edge from-layer="1419" from-port="2" to-layer="1432" to-port="0" />
		<edge from-layer="1420" from-port="2" to-layer="1421" to-port="1" />
		<edge from-layer="1421" from-port="2" to-layer="1422" to-port="1" />
		<edge from-layer="1422" from-port="2" to-layer="1423" to-port="0" />
		<edge from-layer="1423" from-port="2" to-layer="1424" to-port="1" />
		<edge from-layer="1424" from-port="2" to-layer="1425" to-port="0" />
		<edge from-layer="1425" from-port="2" to-layer="1426" to-port="0" />
		<edge from-layer="1426" from-port="2" to-layer="1427" to-port="1" />
		<edge from-layer="1427" from-port="2" to-layer="1428" to-port="1" />
		<edge from-layer="1428" from-port="2" to-layer="1429" to-port="0" />
		<edge from-layer="1429" from-port="2" to-layer="1430" to-port="1" />
		<edge from-layer="1430" from-port="2" to-layer="1431" to-port="0" />
		<edge from-layer="1431" from-port="2" to-layer="1432" to-port="1" />
		<edge from-layer="1432" from-port="2" to-layer="1433" to-port="0" />
		<edge from-layer="1433" from-port="2" to-layer="1435" to-port="0" />
		<edge from-layer="1434" from-port="0" to-layer="1435" to-port="1" />
		<edge from-layer="1435" from-port="2" to-layer="1446" to-port="0" />
		<edge from-layer="1435" from-port="2" to-layer="1439" to-port="0" />
		<edge from-layer="1436" from-port="0" to-layer="1444" to-port="0" />
		<edge from-layer="1437" from-port="2" to-layer="1442" to-port="0" />
		<edge from-layer="1437" from-port="2" to-layer="1564" to-port="0" />
		<edge from-layer="1438" from-port="0" to-layer="1441" to-port="0" />
		<edge from-layer="1439" from-port="2" to-layer="1440" to-port="1" />
		<edge from-layer="1440" from-port="2" to-layer="1441" to-port="1" />
		<edge from-layer="1441" from-port="2" to-layer="1442" to-port="1" />
		<edge from-layer="1442" from-port="2" to-layer="1443" to-port="1" />
		<edge from-layer="1443" from-port="2" to-layer="1444" to-port="1" />
		<edge from-layer="1444" from-port="2" to-layer="1445" to-port="0" />
		<edge from-layer="1445" from-port="2" to-layer="1446" to-port="1" />
		<edge from-layer="1446" from-port="2" to-layer="1447" to-port="1" />
		<edge from-layer="1447" from-port="2" to-layer="1448" to-port="1" />
		<edge from-layer="1448" from-port="2" to-layer="1449" to-port="0" />
		<edge from-layer="1449" from-port="1" to-layer="1477" to-port="0" />
		<edge from-layer="1449" from-port="1" to-layer="1472" to-port="0" />
		<edge from-layer="1449" from-port="1" to-layer="1465" to-port="0" />
		<edge from-layer="1449" from-port="1" to-layer="1485" to-port="0" />
		<edge from-layer="1449" from-port="1" to-layer="1458" to-port="0" />
		<edge from-layer="1449" from-port="1" to-layer="1453" to-port="0" />
		<edge from-layer="1449" from-port="1" to-layer="1490" to-port="0" />
		<edge from-layer="1450" from-port="0" to-layer="1452" to-port="0" />
		<edge from-layer="1451" from-port="1" to-layer="1452" to-port="1" />
		<edge from-layer="1452" from-port="2" to-layer="1453" to-port="3" />
		<edge from-layer="1453" from-port="5" to-layer="1454" to-port="0" />
		<edge from-layer="1454" from-port="2" to-layer="1496" to-port="0" />
		<edge from-layer="1454" from-port="2" to-layer="1461" to-port="0" />
		<edge from-layer="1454" from-port="2" to-layer="1499" to-port="0" />
		<edge from-layer="1455" from-port="0" to-layer="1457" to-port="0" />
		<edge from-layer="1456" from-port="1" to-layer="1457" to-port="1" />
		<edge from-layer="1457" from-port="2" to-layer="1458" to-port="3" />
		<edge from-layer="1458" from-port="5" to-layer="1459" to-port="0" />
		<edge from-layer="1459" from-port="2" to-layer="1460" to-port="0" />
		<edge from-layer="1460" from-port="2" to-layer="1461" to-port="1" />
		<edge from-layer="1460" from-port="2" to-layer="1493" to-port="1" />
		<edge from-layer="1460" from-port="2" to-layer="1504" to-port="1" />
		<edge from-layer="1461" from-port="2" to-layer="1467" to-port="0" />
		<edge from-layer="1462" from-port="0" to-layer="1464" to-port="0" />
		<edge from-layer="1463" from-port="1" to-layer="1464" to-port="1" />
		<edge from-layer="1464" from-port="2" to-layer="1465" to-port="3" />
		<edge from-layer="1465" from-port="5" to-layer="1466" to-port="0" />
		<edge from-layer="1466" from-port="2" to-layer="1467" to-port="1" />
		<edge from-layer="1466" from-port="2" to-layer="1496" to-port="1" />
		<edge from-layer="1466" from-port="2" to-layer="1499" to-port="1" />
		<edge from-layer="1467" from-port="2" to-layer="1468" to-port="0" />
		<edge from-layer="1468" from-port="2" to-layer="1512" to-port="1" />
		<edge from-layer="1468" from-port="2" to-layer="1481" to-port="0" />
		<edge from-layer="1469" from-port="0" to-layer="1471" to-port="0" />
		<edge from-layer="1470" from-port="1" to-layer="1471" to-port="1" />
		<edge from-layer="1471" from-port="2" to-layer="1472" to-port="3" />
		<edge from-layer="1472" from-port="5" to-layer="1473" to-port="0" />
		<edge from-layer="1473" from-port="2" to-layer="1479" to-port="0" />
		<edge from-layer="1473" from-port="2" to-layer="1504" to-port="0" />
		<edge from-layer="1473" from-port="2" to-layer="1494" to-port="0" />
		<edge from-layer="1474" from-port="0" to-layer="1476" to-port="0" />
		<edge from-layer="1475" from-port="1" to-layer="1476" to-port="1" />
		<edge from-layer="1476" from-port="2" to-layer="1477" to-port="3" />
		<edge from-layer="1477" from-port="5" to-layer="1478" to-port="0" />
		<edge from-layer="1478" from-port="2" to-layer="1505" to-port="1" />
		<edge from-layer="1478" from-port="2" to-layer="1494" to-port="1" />
		<edge from-layer="1478" from-port="2" to-layer="1479" to-port="1" />
		<edge from-layer="1479" from-port="2" to-layer="1480" to-port="0" />
		<edge from-layer="1480" from-port="2" to-layer="1481" to-port="1" />
		<edge from-layer="1480" from-port="2" to-layer="1508" to-port="1" />
		<edge from-layer="1481" from-port="2" to-layer="1502" to-port="0" />
		<edge from-layer="1482" from-port="0" to-layer="1484" to-port="0" />
		<edge from-layer="1483" from-port="1" to-layer="1484" to-port="1" />
		<edge from-layer="1484" from-port="2" to-layer="1485" to-port="3" />
		<edge from-layer="1485" from-port="5" to-layer="1486" to-port="0" />
		<edge from-layer="1486" from-port="2" to-layer="1492" to-port="0" />
		<edge from-layer="1487" from-port="0" to-layer="1489" to-port="0" />
		<edge from-layer="1488" from-port="1" to-layer="1489" to-port="1" />
		<edge from-layer="1489" from-port="2" to-layer="1490" to-port="3" />
		<edge from-layer="1490" from-port="5" to-layer="1491" to-port="0" />
		<edge from-layer="1491" from-port="2" to-layer="1492" to-port="1" />
		<edge from-layer="1492" from-port="2" to-layer="1493" to-port="0" />
		<edge from-layer="1493" from-port="2" to-layer="1495" to-port="0" />
		<edge from-layer="1494" from-port="2" to-layer="1495" to-port="1" />
		<edge from-layer="1495" from-port="2" to-layer="1497" to-port="0" />
		<edge from-layer="1496" from-port="2" to-layer="1497" to-port="1" />
		<edge from-layer="1497" from-port="2" to-layer="1498" to-port="0" />
		<edge from-layer="1498" from-port="2" to-layer="1501" to-port="0" />
		<edge from-layer="1498" from-port="2" to-layer="1513" to-port="1" />
		<edge from-layer="1498" from-port="2" to-layer="1513" to-port="0" />
		<edge from-layer="1498" from-port="2" to-layer="1508" to-port="0" />
		<edge from-layer="1499" from-port="2" to-layer="1500" to-port="0" />
		<edge from-layer="1500" from-port="2" to-layer="1507" to-port="1" />
		<edge from-layer="1500" from-port="2" to-layer="1501" to-port="1" />
		<edge from-layer="1501" from-port="2" to-layer="1502" to-port="1" />
		<edge from-layer="1502" from-port="2" to-layer="1503" to-port="0" />
		<edge from-layer="1503" from-port="2" to-layer="1511" to-port="0" />
		<edge from-layer="1504" from-port="2" to-layer="1505" to-port="0" />
		<edge from-layer="1505" from-port="2" to-layer="1506" to-port="0" />
		<edge from-layer="1506" from-port="2" to-layer="1512" to-port="0" />
		<edge from-layer="1506" from-port="2" to-layer="1507" to-port="0" />
		<edge from-layer="1507" from-port="2" to-layer="1509" to-port="0" />
		<edge from-layer="1508" from-port="2" to-layer="1509" to-port="1" />
		<edge from-layer="1509" from-port="2" to-layer="1510" to-port="0" />
		<edge from-layer="1510" from-port="2" to-layer="1511" to-port="1" />
		<edge from-layer="1511" from-port="2" to-layer="1518" to-port="0" />
		<edge from-layer="1512" from-port="2" to-layer="1514" to-port="0" />
		<edge from-layer="1513" from-port="2" to-layer="1514" to-port="1" />
		<edge from-layer="1514" from-port="2" to-layer="1515" to-port="0" />
		<edge from-layer="1515" from-port="2" to-layer="1516" to-port="0" />
		<edge from-layer="1515" from-port="2" to-layer="1517" to-port="2" />
		<edge from-layer="1516" from-port="2" to-layer="1517" to-port="0" />
		<edge from-layer="1517" from-port="3" to-layer="1518" to-port="1" />
		<edge from-layer="1518" from-port="2" to-layer="1519" to-port="1" />
		<edge from-layer="1519" from-port="2" to-layer="1521" to-port="0" />
		<edge from-layer="1520" from-port="0" to-layer="1530" to-port="1" />
		<edge from-layer="1520" from-port="0" to-layer="1521" to-port="1" />
		<edge from-layer="1521" from-port="2" to-layer="1522" to-port="1" />
		<edge from-layer="1522" from-port="2" to-layer="1523" to-port="1" />
		<edge from-layer="1523" from-port="2" to-layer="1530" to-port="0" />
		<edge from-layer="1523" from-port="2" to-layer="1569" to-port="0" />
		<edge from-layer="1524" from-port="0" to-layer="1562" to-port="0" />
		<edge from-layer="1525" from-port="0" to-layer="1527" to-port="0" />
		<edge from-layer="1526" from-port="2" to-layer="1527" to-port="1" />
		<edge from-layer="1527" from-port="2" to-layer="1528" to-port="0" />
		<edge from-layer="1528" from-port="2" to-layer="1557" to-port="0" />
		<edge from-layer="1528" from-port="2" to-layer="1542" to-port="0" />
		<edge from-layer="1529" from-port="0" to-layer="1550" to-port="0" />
		<edge from-layer="1529" from-port="0" to-layer="1537" to-port="0" />
		<edge from-layer="1530" from-port="2" to-layer="1547" to-port="0" />
		<edge from-layer="1530" from-port="2" to-layer="1534" to-port="0" />
		<edge from-layer="1531" from-port="0" to-layer="1533" to-port="0" />
		<edge from-layer="1532" from-port="1" to-layer="1533" to-port="1" />
		<edge from-layer="1533" from-port="2" to-layer="1534" to-port="3" />
		<edge from-layer="1534" from-port="5" to-layer="1535" to-port="0" />
		<edge from-layer="1535" from-port="2" to-layer="1536" to-port="0" />
		<edge from-layer="1536" from-port="2" to-layer="1537" to-port="1" />
		<edge from-layer="1537" from-port="2" to-layer="1538" to-port="0" />
		<edge from-layer="1538" from-port="2" to-layer="1539" to-port="0" />
		<edge from-layer="1539" from-port="2" to-layer="1540" to-port="0" />
		<edge from-layer="1540" from-port="1" to-layer="1541" to-port="0" />
		<edge from-layer="1541" from-port="2" to-layer="1542" to-port="1" />
		<edge from-layer="1542" from-port="2" to-layer="1543" to-port="0" />
		<edge from-layer="1543" from-port="2" to-layer="1554" to-port="0" />
		<edge from-layer="1544" from-port="0" to-layer="1546" to-port="0" />
		<edge from-layer="1545" from-port="1" to-layer="1546" to-port="1" />
		<edge from-layer="1546" from-port="2" to-layer="1547" to-port="3" />
		<edge from-layer="1547" from-port="5" to-layer="1548" to-port="0" />
		<edge from-layer="1548" from-port="2" to-layer="1549" to-port="0" />
		<edge from-layer="1549" from-port="2" to-layer="1550" to-port="1" />
		<edge from-layer="1550" from-port="2" to-layer="1551" to-port="0" />
		<edge from-layer="1551" from-port="2" to-layer="1552" to-port="0" />
		<edge from-layer="1552" from-port="2" to-layer="1553" to-port="0" />
		<edge from-layer="1553" from-port="1" to-layer="1554" to-port="1" />
		<edge from-layer="1554" from-port="2" to-layer="1555" to-port="0" />
		<edge from-layer="1555" from-port="2" to-layer="1560" to-port="0" />
		<edge from-layer="1556" from-port="0" to-layer="1559" to-port="0" />
		<edge from-layer="1557" from-port="2" to-layer="1558" to-port="1" />
		<edge from-layer="1558" from-port="2" to-layer="1559" to-port="1" />
		<edge from-layer="1559" from-port="2" to-layer="1560" to-port="1" />
		<edge from-layer="1560" from-port="2" to-layer="1561" to-port="0" />
		<edge from-layer="1561" from-port="2" to-layer="1562" to-port="1" />
		<edge from-layer="1562" from-port="2" to-layer="1563" to-port="1" />
		<edge from-layer="1563" from-port="2" to-layer="1567" to-port="0" />
		<edge from-layer="1564" from-port="2" to-layer="1565" to-port="1" />
		<edge from-layer="1565" from-port="2" to-layer="1566" to-port="1" />
		<edge from-layer="1566" from-port="2" to-layer="1567" to-port="1" />
		<edge from-layer="1567" from-port="2" to-layer="1568" to-port="0" />
		<edge from-layer="1568" from-port="2" to-layer="1569" to-port="1" />
		<edge from-layer="1569" from-port="2" to-layer="1570" to-port="0" />
		<edge from-layer="1569" from-port="2" to-layer="1575" to-port="0" />
		<edge from-layer="1570" from-port="5" to-layer="1572" to-port="0" />
		<edge from-layer="1571" from-port="0" to-layer="1572" to-port="1" />
		<edge from-layer="1572" from-port="2" to-layer="1573" to-port="0" />
		<edge from-layer="1573" from-port="2" to-layer="1574" to-port="0" />
		<edge from-layer="1574" from-port="2" to-layer="1576" to-port="0" />
		<edge from-layer="1575" from-port="5" to-layer="1576" to-port="1" />
		<edge from-layer="1576" from-port="2" to-layer="1583" to-port="0" />
		<edge from-layer="1576" from-port="2" to-layer="1577" to-port="0" />
		<edge from-layer="1577" from-port="5" to-layer="1578" to-port="0" />
		<edge from-layer="1578" from-port="2" to-layer="1582" to-port="0" />
		<edge from-layer="1579" from-port="0" to-layer="1581" to-port="0" />
		<edge from-layer="1580" from-port="2" to-layer="1581" to-port="1" />
		<edge from-layer="1581" from-port="2" to-layer="1582" to-port="1" />
		<edge from-layer="1582" from-port="2" to-layer="1585" to-port="1" />
		<edge from-layer="1582" from-port="2" to-layer="1583" to-port="1" />
		<edge from-layer="1583" from-port="2" to-layer="1584" to-port="1" />
		<edge from-layer="1584" from-port="2" to-layer="1586" to-port="0" />
		<edge from-layer="1585" from-port="2" to-layer="1586" to-port="1" />
		<edge from-layer="1586" from-port="2" to-layer="1588" to-port="0" />
		<edge from-layer="1587" from-port="0" to-layer="1588" to-port="1" />
		<edge from-layer="1588" from-port="2" to-layer="1589" to-port="2" />
		<edge from-layer="1589" from-port="3" to-layer="1591" to-port="0" />
		<edge from-layer="1590" from-port="0" to-layer="1591" to-port="1" />
		<edge from-layer="1591" from-port="2" to-layer="1592" to-port="0" />
		<edge from-layer="1591" from-port="2" to-layer="1614" to-port="0" />
		<edge from-layer="1592" from-port="5" to-layer="1641" to-port="0" />
		<edge from-layer="1592" from-port="5" to-layer="1659" to-port="0" />
		<edge from-layer="1593" from-port="0" to-layer="1594" to-port="1" />
		<edge from-layer="1594" from-port="2" to-layer="1605" to-port="0" />
		<edge from-layer="1594" from-port="2" to-layer="1598" to-port="0" />
		<edge from-layer="1595" from-port="0" to-layer="1604" to-port="0" />
		<edge from-layer="1595" from-port="0" to-layer="1597" to-port="0" />
		<edge from-layer="1596" from-port="0" to-layer="1603" to-port="0" />
		<edge from-layer="1596" from-port="0" to-layer="1602" to-port="0" />
		<edge from-layer="1597" from-port="1" to-layer="1603" to-port="1" />
		<edge from-layer="1598" from-port="1" to-layer="1599" to-port="0" />
		<edge from-layer="1599" from-port="1" to-layer="1601" to-port="0" />
		<edge from-layer="1600" from-port="0" to-layer="1601" to-port="1" />
		<edge from-layer="1601" from-port="2" to-layer="1602" to-port="1" />
		<edge from-layer="1602" from-port="2" to-layer="1603" to-port="2" />
		<edge from-layer="1603" from-port="3" to-layer="1604" to-port="1" />
		<edge from-layer="1604" from-port="2" to-layer="1605" to-port="1" />
		<edge from-layer="1605" from-port="2" to-layer="1606" to-port="0" />
		<edge from-layer="1606" from-port="2" to-layer="1610" to-port="0" />
		<edge from-layer="1607" from-port="0" to-layer="1608" to-port="1" />
		<edge from-layer="1608" from-port="2" to-layer="1609" to-port="0" />
		<edge from-layer="1609" from-port="1" to-layer="1619" to-port="1" />
		<edge from-layer="1609" from-port="1" to-layer="1634" to-port="1" />
		<edge from-layer="1609" from-port="1" to-layer="1610" to-port="1" />
		<edge from-layer="1610" from-port="2" to-layer="1611" to-port="0" />
		<edge from-layer="1611" from-port="2" to-layer="1612" to-port="0" />
		<edge from-layer="1612" from-port="1" to-layer="1657" to-port="0" />
		<edge from-layer="1613" from-port="0" to-layer="1614" to-port="2" />
		<edge from-layer="1614" from-port="3" to-layer="1615" to-port="1" />
		<edge from-layer="1615" from-port="2" to-layer="1616" to-port="0" />
		<edge from-layer="1616" from-port="2" to-layer="1650" to-port="0" />
		<edge from-layer="1617" from-port="0" to-layer="1622" to-port="0" />
		<edge from-layer="1618" from-port="0" to-layer="1621" to-port="0" />
		<edge from-layer="1619" from-port="2" to-layer="1620" to-port="0" />
		<edge from-layer="1620" from-port="2" to-layer="1621" to-port="1" />
		<edge from-layer="1621" from-port="2" to-layer="1622" to-port="1" />
		<edge from-layer="1622" from-port="2" to-layer="1623" to-port="0" />
		<edge from-layer="1622" from-port="2" to-layer="1636" to-port="1" />
		<edge from-layer="1623" from-port="1" to-layer="1624" to-port="0" />
		<edge from-layer="1624" from-port="2" to-layer="1650" to-port="1" />
		<edge from-layer="1625" from-port="0" to-layer="1639" to-port="0" />
		<edge from-layer="1626" from-port="0" to-layer="1638" to-port="0" />
		<edge from-layer="1627" from-port="0" to-layer="1628" to-port="1" />
		<edge from-layer="1628" from-port="2" to-layer="1630" to-port="0" />
		<edge from-layer="1629" from-port="0" to-layer="1630" to-port="1" />
		<edge from-layer="1630" from-port="2" to-layer="1632" to-port="0" />
		<edge from-layer="1631" from-port="0" to-layer="1632" to-port="1" />
		<edge from-layer="1632" from-port="2" to-layer="1633" to-port="0" />
		<edge from-layer="1633" from-port="2" to-layer="1634" to-port="0" />
		<edge from-layer="1634" from-port="2" to-layer="1635" to-port="0" />
		<edge from-layer="1635" from-port="2" to-layer="1636" to-port="0" />
		<edge from-layer="1636" from-port="2" to-layer="1637" to-port="1" />
		<edge from-layer="1637" from-port="2" to-layer="1638" to-port="1" />
		<edge from-layer="1638" from-port="2" to-layer="1639" to-port="1" />
		<edge from-layer="1639" from-port="2" to-layer="1640" to-port="0" />
		<edge from-layer="1640" from-port="2" to-layer="1650" to-port="2" />
		<edge from-layer="1641" from-port="2" to-layer="1642" to-port="0" />
		<edge from-layer="1642" from-port="2" to-layer="1643" to-port="0" />
		<edge from-layer="1643" from-port="2" to-layer="1644" to-port="0" />
		<edge from-layer="1644" from-port="1" to-layer="1646" to-port="0" />
		<edge from-layer="1645" from-port="0" to-layer="1646" to-port="1" />
		<edge from-layer="1646" from-port="2" to-layer="1647" to-port="0" />
		<edge from-layer="1647" from-port="2" to-layer="1648" to-port="0" />
		<edge from-layer="1648" from-port="1" to-layer="1649" to-port="0" />
		<edge from-layer="1649" from-port="2" to-layer="1650" to-port="3" />
		<edge from-layer="1650" from-port="4" to-layer="1652" to-port="0" />
		<edge from-layer="1651" from-port="0" to-layer="1652" to-port="1" />
		<edge from-layer="1652" from-port="2" to-layer="1653" to-port="0" />
		<edge from-layer="1653" from-port="2" to-layer="1655" to-port="0" />
		<edge from-layer="1654" from-port="0" to-layer="1655" to-port="1" />
		<edge from-layer="1655" from-port="2" to-layer="1656" to-port="0" />
		<edge from-layer="1656" from-port="1" to-layer="1657" to-port="1" />
		<edge from-layer="1657" from-port="2" to-layer="1658" to-port="0" />
		<edge from-layer="1658" from-port="2" to-layer="1659" to-port="1" />
		<edge from-layer="1659" from-port="2" to-layer="1660" to-port="0" />
	</edges>
	<rt_info>
		<info name="OpenVINO Runtime" value="2026.5.1-23908-ab249a03430-releases/2026/5.1" />
	</rt_info>
</net>
